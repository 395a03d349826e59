"""Monopoly Junior: no decisions to speak of, so all that differs between players is luck."""
