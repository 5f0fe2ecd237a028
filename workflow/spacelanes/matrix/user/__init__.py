"""A family that the user supplies: their file, its variants and its data."""
