"""Classic Monopoly on the London board: the baseline that Credit Crunch is compared with."""
