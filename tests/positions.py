"""Arrange a position, supply dice, and read what happened."""

import econ
from econ.core.questions import Answer
from tests.checks import check_books

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gita", "Hugo")


def position(*players, game="credit_crunch", dice=(), turns=1, rules=None, **parts):
    """Play from a position. Each player is a dict of scenario keys; bots are passive unless one is named."""
    seats = [{"name": name, "bot": "passive", **player} for name, player in zip(NAMES, players, strict=False)]
    document = {"game": game, "dice": list(dice), "rules": rules or {}, "players": seats, **parts}
    played = econ.play(document, turns=turns)
    check_books(played)
    return played


def say(game, verb, subject=-1, amount=0, details=()):
    """Answer for the person who is being asked."""
    return game.answer(Answer(verb, subject, amount, tuple(details)))


def player(game, name):
    return next(each for each in game.end.summary()["players"] if each["name"] == name)


def bank(game):
    return game.end.summary()["bank"]


def payments(game, kind=None):
    """The ledger as (payer, payee, amount)."""
    return [row[2:5] for row in game.ledger_rows() if kind in (None, row[5])]


def kinds(game):
    return [event.kind for event in game.events]
