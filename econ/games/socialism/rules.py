"""The settings of Monopoly Socialism."""

from dataclasses import dataclass

from econ.core.money import WHOLE
from econ.core.settings import Rules, count, money, rate

UNIT = "M{}"


def _card(default: int, help: str) -> int:
    return money(default, help, rule="S28", origin="ruling", unit=UNIT)


def _scale(help: str, rule: str, opening: bool = False) -> int:
    return rate(WHOLE, help, rule=rule, origin="ruling", high=10 * WHOLE, opening=opening)


@dataclass(frozen=True, slots=True)
class SocialismRules(Rules):
    round_limit: int = count(
        200, "Rounds after which nobody has won.", rule="S36", origin="ruling", low=1, usual=(1, 200)
    )
    fund_floor: int = money(
        0,
        "No optional payment may take the fund below this. At 0 there is no such rule.",
        rule="S7",
        origin="extension",
        unit=UNIT,
        usual=(0, 1800),
    )
    minimum_donation: int = money(
        5, "The least that each player gives the fund from a wage.", rule="S25", unit=UNIT, usual=(0, 50)
    )
    fund: int = money(1848, "What the community fund opens with.", rule="S3", unit=UNIT, low=1, opening=True)
    starting_cash: int = money(
        0, "What each player starts with.", rule="S4", unit=UNIT, usual=(0, 500), opening=True
    )
    chips: int = count(
        10, "The chips that a player must place to win.", rule="S2", low=1, high=24, opening=True
    )
    wage: int = money(50, "What everybody gets when anybody passes Go.", rule="S25", unit=UNIT)
    contribution_fee: int = money(10, "What a chip on an opponent's project costs.", rule="S19", unit=UNIT)
    bid_step: int = money(5, "The first bid at an auction, and each raise.", rule="S17", unit=UNIT, low=1)
    shuttle_fare: int = money(50, "What a ride on a Shuttle costs.", rule="S29", unit=UNIT)
    jail_fine: int = money(50, "What it costs to leave jail.", rule="S32", origin="ruling", unit=UNIT)
    jail_tries: int = count(
        3, "Tries for a 6 before a prisoner must pay.", rule="S32", origin="ruling", low=1, high=20
    )
    management_fees: int = _scale("Management fees, as a share of those on the board.", "S16", opening=True)
    development_fees: int = _scale("Development fees, as a share of those on the board.", "S10")
    payouts: int = _scale("Complete projects' payouts, as a share of those on the board.", "S22")
    burst_pipe: int = _card(50, "What a Burst Pipe costs the fund.")
    storm: int = _card(100, "What a Storm costs the fund.")
    flood: int = _card(200, "What a Flood costs the fund.")
    dues: int = _card(20, "What everybody gives the fund for Dues.")
    grant: int = _card(50, "What a Grant takes from the fund.")
    levy: int = _card(50, "What a Levy makes an opponent give the fund.")
    fundraiser: int = _card(50, "What the bank pays the fund for a Fundraiser.")
