"""Decides what a user's kernel had to write, and whose fault a failure is."""
