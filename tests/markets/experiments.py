"""The experiments of docs/model.md: arms played on the same seeds, and what each claim needs of them."""

from functools import cache
from types import SimpleNamespace

import econ
from econ.core.ledger import SECURITIES
from econ.core.parties import BANK
from econ.games.markets.rules import MarketRules

WINDOW = range(8, 13)
"""The five rounds from the shock."""
FLOWS = ("lent", "refused_sound", "spent")


def _moved(scenario, variation):
    """A variation is a name and a value: the first seed, the players, or per cent of the scenario's setting."""
    name, value = variation
    if name == "players":
        return scenario.changed(players=value)
    if name == "equity":
        equity = scenario.world().tables[0].net_worth(BANK)
        return scenario.changed(bank_debt=scenario.rules.bank_debt - equity * (value - 100) // 100)
    if name == "seed":
        return scenario
    return scenario.changed(
        **{name: MarketRules.setting(name).typed(getattr(scenario.rules, name) * value // 100)}
    )


def _play(world):
    table = world.tables[0]
    while not world.over and world.round < WINDOW.start - 1:
        world.play_round()
    before, securities, index = (
        table.running_totals(),
        table.balances[SECURITIES][BANK],
        table.markets.price_index,
    )
    debt = table.measures()["bank_debt"]
    world.play_round()
    struck = {
        "securities_lost": securities - table.balances[SECURITIES][BANK],
        "index_fall": index - table.markets.price_index,
        "debt_gone": debt - table.measures()["bank_debt"],
        "solvent": table.measures()["bank_equity"] >= 0,
    }
    while not world.over and world.round < WINDOW[-1]:
        world.play_round()
    after, index, paid_in = table.running_totals(), table.markets.price_index, table.markets.outlay
    world.play_out()
    end = table.running_totals()
    return {
        **struck,
        **{flow: after[flow] - before[flow] for flow in FLOWS},
        "lent_in_boom": before["lent"],
        "index": index / 10_000,
        "paid_in": paid_in,
        "repossessions": end["repossessions"] - before["repossessions"],
        "fire_sold": end["fire_sold"] - before["fire_sold"],
        "collapsed": table.bank.collapse_round > 0,
        "ends_insolvent": table.net_worth(BANK) < 0,
        "bankruptcies": sum(table.state.out),
        "queued": len(table.markets.queue),
        "outlay": table.markets.outlay,
        "cost": table.measures()["taxpayer_cost"],
    }


@cache
def arm(name, games, variation=("seed", 0), **settings):
    """The means of one scenario's games."""
    scenario = _moved(econ.scenario(name, **settings), variation)
    first = variation[1] if variation[0] == "seed" else 0
    rows = [_play(scenario.world(seed)) for seed in range(first, first + games)]
    return SimpleNamespace(**{key: sum(row[key] for row in rows) / games for key in rows[0]})


# Each claim is given `arm` with its games and variation fixed, and returns what must be true.


def calm(play):
    return {"it survives": play("calm").collapsed <= 0.05, "it lends": play("calm").lent > 0}


def crunch(play):
    without, shocked = play("calm"), play("crunch")
    return {
        "the shock acted": shocked.securities_lost > without.securities_lost + 200,
        "lending halves": shocked.lent <= without.lent / 2,
        "sound borrowers are refused": shocked.refused_sound > without.refused_sound + 100,
        "spending falls": shocked.spent < 0.9 * without.spent,
        "the bank stays open": shocked.collapsed <= 0.05,
    }


def no_crunch(play):
    usual, arms = play("calm").lent, (play("crunch_no_rule"), play("crunch_thick_capital"))
    return {
        "the shock acted": all(each.securities_lost > 200 for each in arms),
        "lending holds up": all(each.lent >= 0.9 * usual for each in arms),
    }


def capital_not_cash(play):
    usual, capital, cash = play("calm").lent, play("crunch_recapitalised"), play("crunch_state_loan")
    return {
        "both were paid in": capital.paid_in > 200 and cash.paid_in >= 900,
        "capital restores lending": capital.lent >= 0.9 * usual,
        "cash does not": cash.lent <= usual / 2,
    }


def solvent_run(play):
    alone, helped = play("funding_run"), play("funding_run", rescue_policy="last_resort")
    return {
        "funders took their money": helped.debt_gone > 4000 and helped.solvent >= 0.9,
        "it fails": alone.collapsed >= 0.8,
        "the last resort saves it": helped.paid_in > 0 and helped.collapsed <= 0.1,
    }


def insolvent_run(play):
    refused, usual = play("insolvent_run"), play("calm").lent
    zombie = play("insolvent_run", lend_to_insolvent=True)
    revived = play("insolvent_run", rescue_policy="recapitalise")
    return {
        "refused, it fails": refused.collapsed >= 0.8 and refused.outlay < zombie.outlay / 10,
        "lent to, it lives but does not lend": zombie.collapsed <= 0.05
        and zombie.outlay > 1000
        and zombie.lent <= usual / 20,
        "capital revives it": revived.paid_in > 500
        and revived.collapsed <= 0.05
        and revived.lent >= 0.9 * usual,
    }


def price_crash(play):
    without, crash, capped = play("calm"), play("price_crash"), play("price_crash", loan_to_value="60%")
    return {
        "the shock acted": min(crash.index_fall, capped.index_fall) > 2500,
        "repossessions jump": crash.repossessions > 2 * without.repossessions,
        "not under the cap": capped.repossessions < crash.repossessions / 2,
        "the cap lends less in the boom": capped.lent_in_boom < 0.9 * crash.lent_in_boom,
    }


CLAIMS = (calm, crunch, no_crunch, capital_not_cash, solvent_run, insolvent_run, price_crash)
PARAMETERS = ("shock_size", "capital_rule", "equity", "loan_to_value", "price_impact", "salary", "usual_rate")
VARIATIONS = (
    ("seed", 10_000),
    *(("players", players) for players in (3, 5, 6)),
    *((name, per_cent) for name in PARAMETERS for per_cent in (75, 125)),
)


def broken(claim, games, variation=("seed", 0)):
    """The parts of a claim that do not hold."""
    parts = claim(lambda name, **settings: arm(name, games, variation, **settings))
    return [part for part, holds in parts.items() if not holds]
