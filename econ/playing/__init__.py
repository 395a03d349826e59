"""Setting up, playing, pausing, viewing, forking and saving games."""
