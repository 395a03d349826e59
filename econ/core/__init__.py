"""What every game shares: chance, books, events, questions, settings, state and the table."""
