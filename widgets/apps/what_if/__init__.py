"""What if? Fork a game at any step, then see what changes: in that game, and in a thousand."""
