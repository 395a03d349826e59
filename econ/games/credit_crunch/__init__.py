"""Credit Crunch Monopoly as it was published, with our rulings (C1–C27)."""
