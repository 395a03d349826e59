"""What Junior, Socialism and Free Parking share: decks, and questions with a short list of answers."""
