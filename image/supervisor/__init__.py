"""Owns the container's stdio, and outlives the kernels that it starts."""
