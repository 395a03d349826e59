"""Free Parking at the table: a hand of cards that only its holder sees."""

from pathlib import Path
from typing import cast

from econ.core.table import Table
from econ.games.free_parking.cards import CARDS
from econ.games.free_parking.table import ParkingTable
from widgets.apps.play.desk import Furniture
from widgets.apps.play.screen import box, words
from widgets.figures.games.free_parking import card_face
from widgets.kit.page import use_styles


def _hand(table: Table, seat: int) -> str:
    use_styles(Path(__file__).with_name("free_parking.css"))
    hand = sorted(cast("ParkingTable", table).position.hands[seat])
    meter = f"Your meter reads {table.money(table.cash[seat])}."
    return box("hand", *map(_card, hand)) + words(meter if hand else f"You hold no cards. {meter}", "why")


def _card(card: int) -> str:
    sign, name, colour = card_face(card)
    return (
        f'<span class="cc-playing-card" role="img" aria-label="{CARDS[card]}" style="background:{colour}">'
        f"<b>{sign}</b>{name.replace('|', '<br>')}</span>"
    )


FURNITURE = Furniture(
    private=_hand, score=("Points", lambda table, seat: cast("ParkingTable", table).score(seat))
)
