"""Imports the user's own modules again when their files have been edited."""
