"""What is tested: types, spaces, families, their kernels and their expected values."""
