"""Turns a cell's values and displays into the text and the pictures that a model reads."""
