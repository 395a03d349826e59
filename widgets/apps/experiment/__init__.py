"""A ready-made experiment with its controls."""
