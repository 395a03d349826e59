"""The plain pictures of the course."""
