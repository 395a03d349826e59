"""Small worlds in which only the banks' own dealings move their cash."""

import econ
from econ.core.parties import BANK
from tests.checks import check_books

QUIET = {"taxes_to_pile": True, "banker_salary": 0, "banker_bonus": 0, "bailout_threshold": 10**9}
# From Go, 4 and 6 reach the jail as a visitor, then Free Parking: no card and no deed for two rounds.
HARMLESS_DICE = [[4, 6]] * 4


def table(cash, debt=0, bot="passive", **more):
    players = [{"bot": bot, "cash": 3000}, {"bot": "passive", "cash": 3000}]
    return {"bank": {"cash": cash, "debt": debt}, "players": players, "dice": HARMLESS_DICE, **more}


def loan(lender, borrower, amount, percent=0, turns=10, **more):
    return {
        "lender": lender,
        "borrower": borrower,
        "amount": amount,
        "percent": percent,
        "turns": turns,
        **more,
    }


def document(tables, loans=(), debts=(), **rules):
    links = {"loans": list(loans), "debts": list(debts)}
    return {"game": "credit_crunch", "rules": {**QUIET, **rules}, "tables": tables, "links": links}


def world(tables, loans=(), debts=(), rounds=1, **rules):
    """Play some rounds. Opening loans are paid out of the cash that each table is given."""
    game = econ.play(document(tables, loans, debts, round_limit=rounds, **rules))
    check_books(game)
    return game


def cash(game):
    return [each.cash[BANK] for each in game.end.world.tables]


def equity(game):
    return [each.net_worth(BANK) for each in game.end.world.tables]


def owes(game):
    return [each["interbank"]["owes"] for each in game.end.summary()["tables"]]


def collapses(game):
    return [(game.events[step].table + 1, game.events[step].round) for step in game.steps("collapse")]


def sentences(game, kind):
    return [game.events[step].sentence for step in game.steps(kind)]
