"""Chance and Community Chest, in the older London decks and the US ones. The labels are our own."""

from typing import Final

ADVANCE: Final = 0
BACK_STEPS: Final = 1
BACK_TO: Final = 2
TO_JAIL: Final = 3
RELEASE: Final = 4
REPAIRS: Final = 5
PAY: Final = 6
COLLECT: Final = 7
BANK_ERROR: Final = 8
BIRTHDAY: Final = 9
FINE_OR_CHANCE: Final = 10
NEAREST_STATION: Final = 11
NEAREST_UTILITY: Final = 12
PAY_EACH: Final = 13


class Card:
    def __init__(self, label: str, effect: int, number: int = 0, per_hotel: int = 0) -> None:
        self.label = label
        self.effect = effect
        self.number = number
        """A square, a number of steps, or an amount of money."""
        self.per_hotel = per_hotel


# Saves hold a card's place in this list, so new cards go at the end.
CARDS: Final = [
    Card("To Go", ADVANCE, 0),
    Card("To Pall Mall", ADVANCE, 11),
    Card("To Marylebone Station", ADVANCE, 15),
    Card("To Trafalgar Square", ADVANCE, 24),
    Card("To Mayfair", ADVANCE, 39),
    Card("Three squares back", BACK_STEPS, 3),
    Card("Sent to jail", TO_JAIL),
    Card("Jail release card", RELEASE),
    Card("Property upkeep", REPAIRS, 25, 100),
    Card("Road works levy", REPAIRS, 40, 115),
    Card("School bill", PAY, 150),
    Card("Drink fine", PAY, 20),
    Card("Speed fine", PAY, 15),
    Card("Building loan pays out", COLLECT, 150),
    Card("Crossword prize", COLLECT, 100),
    Card("Dividend", COLLECT, 50),
    Card("To Go", ADVANCE, 0),
    Card("Back to Old Kent Road", BACK_TO, 1),
    Card("Sent to jail", TO_JAIL),
    Card("Jail release card", RELEASE),
    Card("Hospital bill", PAY, 100),
    Card("Doctor's bill", PAY, 50),
    Card("Insurance bill", PAY, 50),
    Card("Bank's mistake", BANK_ERROR, 200),
    Card("Annuity pays out", COLLECT, 100),
    Card("Inheritance", COLLECT, 100),
    Card("Shares sold", COLLECT, 50),
    Card("Share interest", COLLECT, 25),
    Card("Tax rebate", COLLECT, 20),
    Card("Beauty contest runner-up", COLLECT, 10),
    Card("Birthday gifts", BIRTHDAY, 10),
    Card("Small fine or draw a Chance", FINE_OR_CHANCE, 10),
    Card("To King's Cross Station", ADVANCE, 5),
    Card("To the nearest station", NEAREST_STATION),
    Card("To the nearest utility", NEAREST_UTILITY),
    Card("Elected to the chair", PAY_EACH, 50),
    Card("Holiday fund pays out", COLLECT, 100),
]

DECK_NAMES: Final = ("Chance", "Community Chest")
RELEASE_CARDS: Final = (7, 19)
"""The jail card of each deck."""

_LONDON: Final = (list(range(16)), list(range(16, 32)))
_US: Final = (
    [0, 1, 3, 4, 5, 6, 7, 8, 12, 13, 15, 32, 33, 33, 34, 35],
    [9, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 36],
)


def new_deck(deck: int, us_cards: bool) -> list[int]:
    """Chance (0) or Community Chest (1), unshuffled."""
    chance, chest = _US if us_cards else _LONDON
    return (chest if deck else chance).copy()
