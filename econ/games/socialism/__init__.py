"""Monopoly Socialism: a race to place ten chips, paid for from a fund that everybody needs."""
