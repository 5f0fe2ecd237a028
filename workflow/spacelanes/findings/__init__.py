"""Turns failing cells into bug reports."""
