"""Lets cells use the Python project in the workspace: its modules, its dependencies and its commands."""
