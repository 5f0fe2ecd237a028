"""Runs kernels in isolation: checking and timing."""
