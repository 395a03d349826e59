"""Two experiments for each game. Each gives a row for every case and measure: see `share_row`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.errors import InputError
from econ.games.junior.board import BOARD
from econ.playing.scenario import read_settings
from econ.study.games.trial import Trial, names_at, share_row, wins

if TYPE_CHECKING:
    import pandas as pd

WINS, ALL_LOSE = "Wins", "Everybody loses"
SPENDER, PRUDENT = "Each spender wins", "Each prudent player wins"
EARLY_ROUND = 7
EARLY_LEADER = f"Most property after round {EARLY_ROUND}"
ODD_SQUARES, PAIR = (13, 16), (13, 14)
TRIED_RULES = {"fund_floor": 500, "minimum_donation": 50}


def _frame(rows: list[dict[str, object]]) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(rows)


def head_start(trial: Trial) -> pd.DataFrame:
    """Four identical Junior players: wins by seat and for the early leader, with the final `gini`."""
    trial.cases = 2
    start = trial.table("junior")
    games, early = trial.play(start), trial.play(start, until=EARLY_ROUND)
    rows = [
        share_row(f"Seat {seat}", WINS, wins(games, name), games)
        for seat, name in enumerate(names_at(start), 1)
    ]
    led = games[early["most_property"].notna() & (games["rounds"] > EARLY_ROUND)]
    if len(led) > 1:
        rows.append(share_row(EARLY_LEADER, WINS, wins(led, early["most_property"]), led))
    return _frame(rows).assign(gini=games["gini"].mean())


def gift(trial: Trial) -> pd.DataFrame:
    """The last of four Junior players is given cash, or property of the same listed worth."""
    table = trial.table("junior").world().tables[0]
    worth = sum(BOARD[square].price for square in PAIR)
    gifts: dict[str, dict[str, object]] = {
        "No gift": {},
        f"{table.money(worth)} in cash": {"cash": table.cash[3] + worth},
        "Two odd squares": {"deeds": [BOARD[square].name for square in ODD_SQUARES]},
        "A pair of squares": {"deeds": [BOARD[square].name for square in PAIR]},
    }
    trial.cases = len(gifts)
    rows = []
    for case, given in gifts.items():
        games = trial.play(trial.table("junior", [{}, {}, {}, given]))
        rows.append(share_row(case, WINS, wins(games, table.name(3)), games))
    return _frame(rows)


def commons(trial: Trial) -> pd.DataFrame:
    """From none to all four of Socialism's players are spenders, and the rest prudent."""
    trial.cases = 5
    rows = []
    for spenders in range(trial.cases):
        games = trial.rotate("socialism", ["spender"] * spenders + ["prudent"] * (4 - spenders))
        measures = {SPENDER: "spender", PRUDENT: "prudent", ALL_LOSE: "everybody_lost"}
        case = f"{spenders} spender{'s' * (spenders != 1)}"
        rows += [share_row(case, name, games[key], games) for name, key in measures.items() if key in games]
    return _frame(rows)


def shared_rule(trial: Trial) -> pd.DataFrame:
    """Four spenders, under a `fund_floor`, a higher `minimum_donation`, both, or neither."""
    table = trial.table("socialism").world().tables[0]
    given = read_settings(table.rules, trial.settings, under_way=False)
    floor, donation = (int(given.get(name, tried)) for name, tried in TRIED_RULES.items())
    usual = table.rules.setting("minimum_donation").default
    cases = {
        "No rule": (0, usual),
        f"Donations of {table.money(donation)}": (0, donation),
        f"A floor of {table.money(floor)}": (floor, usual),
        "Both rules": (floor, donation),
    }
    trial.cases = len(cases)
    rows = []
    for case, (least, due) in cases.items():
        games = trial.play(
            trial.table("socialism", [{"bot": "spender"}] * 4, fund_floor=least, minimum_donation=due)
        )
        rows.append(share_row(case, ALL_LOSE, games["everybody_lost"], games))
    return _frame(rows)


def enforcement(trial: Trial) -> pd.DataFrame:
    """Free Parking's careful bot against the greedy one, as being caught grows likelier or dearer."""
    cases = {
        "No Officer Jones": (0, "players_choice"),
        "4 in the deck, as usual": (4, "players_choice"),
        "4, who take the best card": (4, "highest"),
        "12 in the deck": (12, "players_choice"),
    }
    rules = trial.table("free_parking").rules
    if varied := {"officer_cards", "officer_takes"} & {rules.setting(name).name for name in trial.settings}:
        raise InputError(f"{min(varied)} is what this experiment varies, so it cannot be set.")
    trial.cases = len(cases)
    rows = []
    for case, (officers, takes) in cases.items():
        games = trial.rotate(
            "free_parking", ["careful", "greedy"], officer_cards=officers, officer_takes=takes
        )
        rows.append(share_row(case, WINS, games["careful"], games))
    return _frame(rows)


def gambling(trial: Trial) -> pd.DataFrame:
    """Each habit of taking a Second Chance, against a greedy bot that never does."""
    habits = {"Only when behind": "underdog", "Always": "gambler", "Only when level or ahead": "front_runner"}
    trial.cases = len(habits)
    rows = []
    for case, bot in habits.items():
        games = trial.rotate("free_parking", [bot, "greedy"])
        rows.append(share_row(case, WINS, games[bot], games))
    return _frame(rows)
