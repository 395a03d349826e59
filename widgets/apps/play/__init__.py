"""Playing a game: at one screen, or beside a real board."""
