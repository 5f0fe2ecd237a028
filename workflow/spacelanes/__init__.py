"""Checks and times OpenCL and CUDA kernels across address spaces and vector types."""
