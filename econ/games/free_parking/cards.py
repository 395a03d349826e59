"""The two decks. The counts by value and all the Second Chance cards are our own design."""

from typing import Final

from econ.games.free_parking.rules import ParkingRules

POINT_CARDS: Final = (0, 1, 2, 3, 4, 5)
FEED_CARDS: Final = (6, 7, 8, 9)
FREE_PARKING: Final = 10
TIME_EXPIRES: Final = 11
OFFICER_JONES: Final = 12
TALK: Final = 13

VALUES: Final = (10, 20, 30, 40, 50, 60, 20, 30, 40, 60, 0, 0, 0, 0)
"""A point card's points, and a Feed the Meter card's minutes."""
CARDS: Final = (
    *[f"{VALUES[card]} points" for card in POINT_CARDS],
    *[f"Feed the Meter {VALUES[card]}" for card in FEED_CARDS],
    "Free Parking",
    "Time Expires",
    "Officer Jones",
    "Talk Your Way Out of It",
)
_NUMBERED_COPIES: Final = (6, 8, 8, 6, 4, 4, 10, 10, 10, 8)

SPARE_COINS: Final = 0
KIND_STRANGER: Final = 1
SHORT_QUEUE: Final = 2
LONG_QUEUE: Final = 3
METER_FAULT: Final = 4
ROADWORKS: Final = 5
FAVOUR_RECEIVED: Final = 6
FAVOUR_OWED: Final = 7
WASTED_TRIP: Final = 8
WRONG_BAG: Final = 9
WRONG_METER: Final = 10
WRONG_CAR: Final = 11
QUIET_STREET: Final = 12

SECOND_CHANCES: Final = (
    "Spare Coins",
    "Kind Stranger",
    "Short Queue",
    "Long Queue",
    "Meter Fault",
    "Roadworks",
    "Favour Received",
    "Favour Owed",
    "Wasted Trip",
    "Wrong Bag",
    "Wrong Meter",
    "Wrong Car",
    "Quiet Street",
)
_SECOND_CHANCE_COPIES: Final = (4, 2, 3, 3, 2, 2, 3, 3, 2, 2, 2, 2, 2)


def _deck(copies: list[int]) -> list[int]:
    return [card for card in range(len(copies)) for _ in range(copies[card])]


def main_deck(rules: ParkingRules) -> list[int]:
    specials = [rules.free_parking_cards, rules.time_expires_cards, rules.officer_cards, rules.talk_cards]
    return _deck([*_NUMBERED_COPIES, *specials])


def second_chance_deck() -> list[int]:
    return _deck(list(_SECOND_CHANCE_COPIES))


def points(cards: list[int]) -> int:
    return sum([VALUES[card] for card in cards])
