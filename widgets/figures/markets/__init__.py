"""Pictures of the markets and the state."""
