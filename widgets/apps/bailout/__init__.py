"""The bailout walkthrough."""
