"""The pictures of the bailout walkthrough."""
