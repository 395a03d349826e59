"""The desks of classic and Credit Crunch Monopoly."""
