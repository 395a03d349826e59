"""Pictures for a projector: one idea each, with the numbers written on in large type."""
