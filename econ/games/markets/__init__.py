"""Our extensions that make a real crunch possible: capital, prices, runs and the state (X1–X19)."""
