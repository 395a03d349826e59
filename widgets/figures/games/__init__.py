"""Pictures of Junior, Socialism and Free Parking, and of their experiments."""
