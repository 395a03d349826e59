"""The engine: rules, books, histories and studies. It draws nothing."""
