"""The colours of the eight pairs on the Junior and Socialism boards, in the order that they are passed."""

from typing import Final

COLOURS: Final = ("brown", "light blue", "pink", "orange", "red", "yellow", "green", "dark blue")
