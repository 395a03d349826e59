"""Pictures: a moment of a game goes in, and a plotly figure comes out."""
