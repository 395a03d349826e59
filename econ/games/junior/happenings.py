"""What can happen in Junior, each with its rule and its sentence."""

from typing import Final

from econ.core.events import Happening

MOVED: Final = Happening("move", "J8", "{Who} throws a {number} and moves to {subject}.")
SALARY: Final = Happening("salary", "J9", "{Who} gets {amount} for reaching Go.")
BOUGHT: Final = Happening("purchase", "J11", "{Who} buys {subject} for {amount}.")
RENT: Final = Happening("rent", "J12", "{Who} pays {whom} {amount} in rent for {subject}.")
PAIR_RENT: Final = Happening(
    "rent", "J13", "{Who} pays {whom} {amount} in rent for {subject}, one of a pair."
)
JAILED: Final = Happening("jailed", "J16", "{Who} goes to jail.")
FINE_PAID: Final = Happening("jail_fine", "J17", "{Who} pays {amount} and leaves jail.")
CARD_USED: Final = Happening("jail_card", "J17", "{Who} uses Get Out of Jail Free.")
LET_OUT: Final = Happening("jail_fine", "J18", "{Who} has only {amount} for the fine, and is let out anyway.")

DREW: Final = Happening("card", "J14", "{Who} draws {detail}")
CARD_MOVED: Final = Happening("card_move", "J20", "The card takes {who} to {subject}.")
CARD_PAID: Final = Happening("card_payment", "J14", "{Who} pays {whom} {amount}, as the card says.")
GIFT: Final = Happening("card_payment", "J24", "{Who} gives {whom} {amount} for the party.")
WINDFALL: Final = Happening("windfall", "J21", "{Who} gets {subject} for nothing.")
LEAPT: Final = Happening("card_move", "J22", "{Who} uses a Leap card and jumps to {subject}.")
FORCED_SALE: Final = Happening("purchase", "J23", "{Who} buys {subject} from {whom} for {amount}.")
LEAP_RETURNED: Final = Happening(
    "card_returned", "J23", "{Who} already owns everything, and returns the Leap card."
)

SHORT: Final = Happening("short", "J26", "{Who} owes {whom} {money}, and hands over all there is: {amount}.")
GAVE_UP: Final = Happening("settlement", "J33", "{Who} gives {subject} to {whom} in place of {amount}.")
BANKRUPT: Final = Happening("bankrupt", "J25", "{Who} still owes {whom} {amount}, and is bankrupt.")
CANNOT_BUY: Final = Happening(
    "bankrupt", "J25", "{Who} must buy {subject} for {amount} but has only {money}, and is bankrupt."
)
WON: Final = Happening("won", "J27", "{Who} has the most cash, {money}, and wins.")
WON_TIE: Final = Happening("won", "J28", "Cash is level at {money}, so property decides: {who} wins.")
SHARED: Final = Happening("won", "J29", "{detail} are level in cash and property, and share the win.")
OUT_OF_ROUNDS: Final = Happening("round_limit", "J30", "Round {number} is the limit, so everybody counts up.")
