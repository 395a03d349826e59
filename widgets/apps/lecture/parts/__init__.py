"""The parts of the shipped lecture. Each turns a story into screens, and every number is computed."""
