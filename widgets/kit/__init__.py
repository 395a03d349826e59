"""The parts that every app is built from. Import each from its module: drawing needs no widget library."""
