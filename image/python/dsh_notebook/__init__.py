"""What an exported notebook has in place of the harness. It runs in Jupyter, and needs only the standard library."""
