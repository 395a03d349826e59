"""What can happen in Socialism, each with its rule and its sentence."""

from typing import Final

from econ.core.events import Happening

COVERED: Final = Happening("subsidy", "S7", "{Who} is {amount} short, so the fund pays, leaving it {money}.")
NOT_COVERED: Final = Happening(
    "subsidy", "S35", "{Who} must pay {whom} {money}, which takes the fund's last {amount}."
)
DEVELOPED: Final = Happening(
    "chip", "S10", "{Who} pays the bank {amount} and puts a chip on {subject}{detail}"
)
MOVED: Final = Happening("move", "S11", "{Who} throws {detail} and moves to {subject}.")
THREW_CARDS: Final = Happening("throw", "S12", "{Who} throws {detail}, and so draws before moving.")
MOVED_ON: Final = Happening("move", "S12", "{Who} moves {number} to {subject}.")
THIRD_DOUBLE: Final = Happening("jailed", "S13", "{Who} throws {detail}, a third double, and goes to jail.")

MANAGED: Final = Happening("purchase", "S16", "{Who} pays the bank {amount} to manage {subject}.")
AUCTION_CALLED: Final = Happening("declined", "S16", "{Who} puts {subject} up for auction.")
BID: Final = Happening("bid", "S18", "{Who} bids {amount} for {subject}.")
AUCTIONED: Final = Happening("auction", "S17", "{Who} wins {subject} at auction, paying the bank {amount}.")
UNSOLD: Final = Happening("unsold", "S18", "Nobody bids for {subject}, so it stays unmanaged.")
CONTRIBUTED: Final = Happening(
    "chip", "S19", "{Who} pays {whom} {amount} and puts a chip on {subject}{detail}"
)
DEVELOPED_THERE: Final = Happening("chip", "S20", DEVELOPED.pattern)
PAYOUT: Final = Happening(
    "payout", "S22", "{subject} is complete: the bank pays {who} and the fund {amount} each."
)
PAIR_PAYOUT: Final = Happening(
    "payout", "S23", "{subject} and its twin are complete: the bank pays {who} and the fund {amount} each."
)

WAGES: Final = Happening("salary", "S25", "{Who} reaches Go, so the bank pays everybody a wage of {amount}.")
DONATED: Final = Happening("donation", "S26", "{Who} gives the fund {amount}.")
RODE: Final = Happening("move", "S29", "{Who} pays {amount} and rides the Shuttle to {subject}.")
JAILED: Final = Happening("jailed", "S31", "{Who} goes to jail.")
FINE_PAID: Final = Happening("jail_fine", "S32", "{Who} pays the bank {amount} and leaves jail.")
CARD_USED: Final = Happening("jail_card", "S32", "{Who} uses Get Out of Jail Free.")
MISSED: Final = Happening("jail_try", "S32", "{Who} needs a 6 to leave jail, and throws a {number}.")
LEFT_JAIL: Final = Happening("move", "S32", "{Who} leaves jail with a {number} and moves to {subject}.")

DREW: Final = Happening("card", "S27", "{Who} draws {detail}.")
RETURNED: Final = Happening("card_returned", "S28", "{Who} may hold only one card, and returns {detail}.")
EMERGENCY: Final = Happening("emergency", "S28", "The {detail} costs the fund {amount}, leaving it {money}.")
DUES_PAID: Final = Happening("donation", "S28", "The players give the fund {amount} in dues.")
VOLUNTEERED: Final = Happening("chip", "S28", "{Who} plays Volunteers and puts a chip on {subject}{detail}")
INSPECTED: Final = Happening(
    "chip_returned", "S28", "{Who} plays Failed Inspection: {whom} takes a chip back from {subject}."
)
TOOK_OVER: Final = Happening("takeover", "S28", "{Who} plays New Management and takes {subject} from {whom}.")
GRANTED: Final = Happening("grant", "S28", "{Who} plays Grant and takes {amount} from the fund.")
LEVIED: Final = Happening("donation", "S28", "{Who} plays Levy: {whom} gives the fund {amount}.")
RAISED: Final = Happening("fundraiser", "S28", "{Who} plays Fundraiser: the bank pays the fund {amount}.")

WON: Final = Happening("won", "S33", "{Who} has placed all {number} chips, and wins.")
FUND_EMPTY: Final = Happening("fund_empty", "S34", "The community fund has run out. Everybody loses.")
OUT_OF_ROUNDS: Final = Happening("round_limit", "S36", "Round {number} is the limit: nobody wins.")
