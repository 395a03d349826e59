"""The sizes of a lecture's pictures, in the pixels of a 1280×720 screen."""

WIDE, BESIDE_POLL, HALF = 1184, 770, 556
HEIGHT = 462
SMALL, PLAIN = 21, 26
"""Sizes of lettering. Nothing is smaller than `SMALL`, which can be read from the back of a room."""
