"""The board rules that classic Monopoly and Credit Crunch Monopoly share."""
