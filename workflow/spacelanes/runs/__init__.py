"""A run on disk: its format, loading, publishing."""
