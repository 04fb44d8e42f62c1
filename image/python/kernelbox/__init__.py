"""The Python kernel: many shells in one interpreter, on one event loop."""
