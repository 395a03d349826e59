"""What can happen on the board, each with its rule and its sentence."""

from typing import Final

from econ.core.events import Happening

MOVED: Final = Happening("move", "M2", "{Who} throws {dice} and moves to {subject}.")
THIRD_DOUBLE: Final = Happening("jailed", "M2", "{Who} throws {dice}, a third double, and goes to jail.")
JAILED: Final = Happening("jailed", "M2", "{Who} goes to jail.")
SALARY: Final = Happening("salary", "M3", "{Who} gets {amount} from {whom} for reaching Go.")
BOUGHT: Final = Happening("purchase", "M4", "{Who} buys {subject}, paying {whom} {amount}.")
DECLINED: Final = Happening("declined", "M4", "{Who} does not buy {subject}, priced at {amount}.")
BID: Final = Happening("bid", "M4", "{Who} bids {amount} for {subject}.")
AUCTIONED: Final = Happening("auction", "M4", "{Who} wins {subject} at auction, paying {whom} {amount}.")
UNSOLD: Final = Happening("unsold", "M4", "Nobody bids for {subject}, so it stays unowned.")
STREET_RENT: Final = Happening("rent", "M5", "{Who} pays {whom} {amount} in rent for {subject}.")
OTHER_RENT: Final = Happening("rent", "M6", "{Who} pays {whom} {amount} in rent for {subject}.")
NO_RENT: Final = Happening("no_rent", "M5", "{subject} is mortgaged, so {who} pays no rent.")
RENT_THROW: Final = Happening("rent_throw", "M8", "{Who} throws {dice} to set the rent for {subject}.")
TAXED: Final = Happening("tax", "M7", "{Who} pays {whom} {amount} in {subject}.")
JACKPOT_WON: Final = Happening("jackpot", "M7", "{Who} wins the jackpot of {amount} on Free Parking.")

DREW: Final = Happening("card", "M8", "{Who} draws the card “{detail}”.")
CARD_MOVED: Final = Happening("card_move", "M8", "The card takes {who} to {subject}.")
CARD_KEPT: Final = Happening("card_kept", "M8", "{Who} keeps the card, to get out of jail later.")
CARD_PAID: Final = Happening("card_payment", "M8", "{Who} pays {whom} {amount}, as the card says.")

FINE_PAID: Final = Happening("jail_fine", "M9", "{Who} pays {whom} {amount} and leaves jail.")
CARD_USED: Final = Happening("jail_card", "M9", "{Who} uses a card and leaves jail.")
THREW_FREE: Final = Happening(
    "move", "M9", "{Who} throws {dice}, a double, leaves jail and moves to {subject}."
)
STAYED: Final = Happening("jail_try", "M9", "{Who} throws {dice}, no double, and stays in jail.")
LAST_TRY: Final = Happening("jail_try", "M9", "{Who} throws {dice}, no double, on the last try and must pay.")

BUILT: Final = Happening("build", "M10", "{Who} builds {detail} on {subject}, paying {whom} {amount}.")
BUILDINGS_SOLD: Final = Happening("building_sale", "M10", "{Who} sells {detail} to {whom} for {amount}.")
MORTGAGED: Final = Happening("mortgage", "M11", "{Who} mortgages {subject} and gets {amount} from {whom}.")
REDEEMED: Final = Happening("redemption", "M11", "{Who} pays {whom} {amount} to redeem {subject}.")
MORTGAGE_FEE: Final = Happening(
    "mortgage_fee", "M11", "{Who} pays {whom} {amount} in interest on taking over {subject}, mortgaged."
)

TRADED: Final = Happening("trade", "M12", "{detail}.")
COUNTERED: Final = Happening("counter_offer", "M12", "{Who} answers {whom} with other terms. {detail}")
TRADE_REFUSED: Final = Happening("trade_refused", "M12", "{Who} turns down a trade with {whom}{detail}")

SHORT: Final = Happening("short", "M13", "{Who} owes {whom} {amount} but has only {money}.")
BANKRUPT: Final = Happening("bankrupt", "M13", "{Who} cannot pay {whom} {amount} and is bankrupt.")
CASH_FORFEITED: Final = Happening("forfeit", "M13", "The last {amount} that {who} had goes to {whom}.")
DEEDS_FORFEITED: Final = Happening("forfeit", "M13", "From {who}, {whom} takes {detail}.")
DEEDS_RELEASED: Final = Happening("forfeit", "M13", "What {who} owned is unowned again: {detail}.")
WON: Final = Happening("won", "M14", "{Who} is the last player left, and wins.")
RANKED: Final = Happening(
    "round_limit", "M14", "The game stops unfinished at the limit of {number} rounds; by net worth: {detail}."
)
