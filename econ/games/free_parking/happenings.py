"""What can happen in Free Parking. A sentence names a card only once it is face up on the table."""

from typing import Final

from econ.core.events import Happening

DREW: Final = Happening("draw", "F6", "{Who} draws {detail}.")
SWAPPED_OUT: Final = Happening("discard", "F7", "{Who} discards {subject}, to exchange it.")
SWAPPED_IN: Final = Happening("exchange", "F7", "{Who} draws {detail} in exchange, and plays nothing.")
DISCARDED: Final = Happening("discard", "F9", "{Who} can play nothing, and discards {subject}.")
RESHUFFLED: Final = Happening("reshuffle", "F12", "The {detail} has run out, so its discards are shuffled.")
SCORED: Final = Happening("points", "F13", "{Who} spends {amount} on {subject}, and has {number}{detail}")
SCORED_FREE: Final = Happening("points", "F17", "{Who} parks free and scores {subject}, making {number}.")
FED: Final = Happening("feed", "F15", "{Who} plays {subject}, and the meter reads {money}.")
OVERFED: Final = Happening(
    "feed", "F16", "{Who} plays {subject}. The meter stops at {money}, wasting {amount}."
)
SHIELDED: Final = Happening(
    "free_parking", "F17", "{Who} plays Free Parking, and is safe from Officer Jones."
)
UNSHIELDED: Final = Happening(
    "free_parking_ends", "F18", "{Who} turns the meter back, and may play one point card free."
)
AIMED: Final = Happening("time_expires", "F19", "{Who} plays Time Expires on {whom}.")
EXPIRED: Final = Happening("minutes_lost", "F19", "{Who} loses {amount} and is in violation.")

OFFICER: Final = Happening("officer", "F21", "{Who} sends Officer Jones to {whom}, who is in violation.")
UNIVERSAL_OFFICER: Final = Happening("officer", "F27", "{Who} sends Officer Jones to everybody in violation.")
FINED: Final = Happening("fine", "F22", "{Who} gives up {subject} to Officer Jones, and has {number}.")
TALKED: Final = Happening("talk", "F24", "{Who} plays Talk Your Way Out of It, which cancels {detail}.")

SECOND_CHANCE: Final = Happening("card", "F11", "{Who} takes a Second Chance: {detail}.")
NO_EFFECT: Final = Happening("no_effect", "F33", "That changes nothing.")
GAINED: Final = Happening("minutes_gained", "F33", "{Who} gains {amount}, and the meter reads {money}.")
LOST: Final = Happening("minutes_lost", "F33", "{Who} loses {amount}, and the meter reads {money}.")
HANDED_OVER: Final = Happening("points_moved", "F33", "{Who} hands {subject} to {whom}.")
WASTED: Final = Happening("points_lost", "F33", "{Who} discards {subject}.")
SWAPPED: Final = Happening("swap", "F33", "{Who} and {whom} swap {detail}.")
SWAPPED_PLACES: Final = Happening("swap", "F34", "{Who} and {whom} swap places: meters and points.")

WON: Final = Happening("won", "F29", "{Who} has {number} points, and wins.")
OUT_OF_ROUNDS: Final = Happening("round_limit", "F30", "Round {number} is the limit: nobody wins.")
