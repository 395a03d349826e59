"""Positions for people to play from."""

from tests.play.driving import Driver
from tests.positions import position

ODD_NAMES = ("<b>$5 & $6</b>", "=1+1")


def person(**keys):
    return {"bot": "human", **keys}


def seated(*players, autosave=None, paced=False, **parts):
    """A table at a position. Ada, the banker, throws first."""
    return Driver(position(*players, turns=0, **parts), autosave=autosave, paced=paced)


def loan(borrower="Ben", **terms):
    return {"borrower": borrower, "amount": 1000, "percent": 10, "turns": 3, **terms}
