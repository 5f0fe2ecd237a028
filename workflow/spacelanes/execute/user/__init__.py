"""Runs a user's kernel, whose right result is not known beforehand."""
