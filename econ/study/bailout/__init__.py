"""A bank in trouble, taken apart: its crises, each way out on the same dice, and who paid."""
