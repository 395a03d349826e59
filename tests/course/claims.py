"""What the lessons' prose, captions and hints claim: the very words, each with its evidence.

A figure is checked by building the words from it. Every figure in a notebook's prose must be in a claim.
"""

import econ
from econ import study
from econ.contagion.experiments import clear_shapes
from econ.core.money import percent
from econ.core.parties import BANK
from econ.games.credit_crunch.rules import CrunchRules
from econ.playing.unshocked import without_shocks
from econ.study.course.arranged import LOAN, one_loan
from econ.study.course.averages import GAMES, around_shock, outcomes
from econ.study.course.debts import clearing_payment, owed_by_turn
from econ.study.real import FACTS, us_quarterly
from widgets.apps.course.lessons import causes as lesson_9
from widgets.apps.course.lessons import crunch as lesson_4
from widgets.apps.course.lessons import mortgages as lesson_5
from widgets.apps.course.lessons import rescues as lesson_7
from widgets.apps.course.lessons import runs as lesson_6
from widgets.kit.text import money

RULES = CrunchRules()


def cash(moment, name):
    return moment.table.cash[moment.party(name)]


def debt():
    terms = RULES.bank_debt, RULES.debt_rate
    played = econ.play("credit_crunch", seed=7, round_limit=10).by_round()["bank_debt"].tolist()
    return {
        f"start with {money(RULES.starting_cash)}": True,
        f"It owes {money(RULES.bank_debt)}": True,
        f"at {percent(RULES.debt_rate)} each": True,
        f"The bank's is {money(RULES.minimum_payment)} a round": True,
        f"Change `{RULES.minimum_payment}`": True,
        "check your sum against the game's own books": owed_by_turn(*terms, 500, 10) == played
        and played[-1] == 75_156,
        "£2,500 a round covers the interest and no more": set(owed_by_turn(*terms, 2500, 30)) == {50_000},
        "£3,253 a round clears the debt in 30 rounds": clearing_payment(*terms, 30) == 3253,
        "Before 2008": True,
    }


def money_():
    notes, deposits = one_loan(deposits=False), one_loan(deposits=True)

    def books(moment):
        return moment.balance_sheet("bank")

    return {
        "only because the bank has less": cash(notes.start, "bank") - cash(notes.lent, "bank") == LOAN,
        "The notes go back to the bank": books(notes.repaid) == books(notes.start),
        "Ada keeps the notes": cash(notes.written_off, "Ada") == cash(notes.start, "Ada") + LOAN,
        "this is new money": study.money_held(deposits.lent) == study.money_held(deposits.start) + LOAN,
        "That money no longer exists": study.money_held(deposits.repaid) == study.money_held(deposits.start),
        "The bank's books do not change": books(deposits.spent) == books(deposits.lent),
        f"its equity falls by {money(LOAN)}": all(
            books(each.start).equity - books(each.written_off).equity == LOAN for each in (notes, deposits)
        ),
        "It still owes Ada every pound": study.debt(deposits.written_off, "bank")
        == cash(deposits.spent, "Ada"),
        "No cash moves": cash(deposits.written_off, "bank") == cash(deposits.start, "bank"),
        f"*, {FACTS['money_creation'].when})": True,
    }


def broke():
    doomed, sound = (econ.play(name, turns=0).end.balance_sheet("bank") for name in ("credit_crunch", "calm"))
    return {
        "One owes far more than it owns": -doomed.equity > doomed.assets[0].amount,
        "The other owns a little more than it owes": 0 < sound.equity < sound.debts[0].amount / 10,
        "An insolvent one can pay its bills for a long time": outcomes("credit_crunch")[
            "first_bust_round"
        ].min()
        > 5,
    }


def crunch():
    end = econ.play("crunch", round_limit=around_shock("crunch").shock_round).end
    shocked, spared = (each.rounds()[-1].figures for each in (end, without_shocks(end.game.at("shock"), end)))
    falls = {name: shocked[name] < spared[name] for name in shocked}
    return {
        f"has {lesson_4.LOANS // lesson_4.EQUITY} of assets for each 1 of equity": True,
        f"rule is {percent(lesson_4.RULE)}, and it only just obeys": lesson_4.EQUITY * 10_000
        == lesson_4.LOANS * lesson_4.RULE,
        "The loss comes out of the bank's equity": falls["bank_equity"],
        "drops below the rule": shocked["capital_ratio"]
        < end.table.rules.capital_rule
        < spared["capital_ratio"],
        "less room to lend, however much cash it has": shocked["room_to_lend"] < 0 < shocked["bank_cash"],
        "So it turns people away": shocked["refused_sound"] > spared["refused_sound"],
        "So they have less to spend": falls["spent"],
        "prices are weaker": falls["price_index"],
        "The published game has no capital rule": not econ.scenario("credit_crunch").rules.capital_rule,
    }


def mortgages():
    strict, loose, called = (
        lesson_5.town(*each) for each in ((60, 40, False), (100, 40, False), (100, 40, True))
    )
    prices, boom = loose.by_round("price_index"), loose.shock_round - 2
    return {
        f"Is a {lesson_5.BUYERS['Ben']}% mortgage safe?": True,
        "Cleo's is {Cleo}%, and Ben's is {Ben}%".format(**lesson_5.BUYERS): True,
        "A cap is not free": strict.before("lent") < 0.8 * loose.before("lent"),
        "Would a cap help?": strict.after("repossessions") < loose.after("repossessions") / 2,
        "fewer repossessions, but only because people sell": called.after("repossessions")
        < loose.after("repossessions")
        and called.after("fire_sold") > loose.after("fire_sold"),
        "Easy loans push prices up": prices[boom] > strict.by_round("price_index")[boom],
        "Its prices sag, and then drift back": prices[boom + 1] < prices[-1] < prices[boom],
    }


def runs():
    towns = [town for alarm in lesson_6.RUMOURS.values() for town in lesson_6.towns(alarm, 0)]
    books = towns[0].moment.game.at(0).balance_sheet("bank")
    return {
        "It has not kept enough cash to pay them all": books.assets[0].amount < books.debts[0].amount,
        "good sense for each of them": all(
            town.kept < town.savings if town.failed else town.kept == town.savings for town in towns
        ),
        "the sight of their queue frightens the next": len(
            econ.play("bank_run", round_limit=8, herding=0).steps("saver_paid")
        )
        < len(econ.play("bank_run", round_limit=8).steps("saver_paid")),
        f"Northern Rock in {FACTS['northern_rock_guarantee'].when[-4:]}": True,
    }


def rescues():
    insolvent, illiquid = lesson_7.crisis("insolvent_run"), lesson_7.crisis("funding_run")
    losses = [insolvent.outcome(tool).losses for tool in lesson_7.TOOLS.values()]
    hole = -insolvent.moment.balance_sheet("bank").equity
    return {
        "In every row somebody loses, or else the hole is still there": hole > 0
        and all(max(each.taxpayers, each.creditors, each.uncovered) > 0 for each in losses),
        "closing the bank costs far more than the hole": insolvent.outcome("nobody").losses.creditors
        > 2 * hole,
        "It lacks only cash, and it can repay": not illiquid.outcome("last_resort").collapse_round,
        "Solvent banks can be bust": illiquid.moment.balance_sheet("bank").equity > 0
        and illiquid.outcome("nobody").collapsed,
        "That works, but takes a sound bank": not illiquid.outcome("nationalise").collapse_round,
    }


def links():
    game = econ.play("linked_tables", round_limit=15)
    small, large = (
        {name: each.failures for name, each in clear_shapes(size).items()} for size in (4.5, 12.5)
    )
    last = game.steps("interbank_write_off")[-1]
    struck = len(game.steps("collapse"))
    return {
        "Here are six games": len(game.end.world.tables) == 6,
        "It stops at the first bank whose equity is larger than its loss": [
            game.events[step].table for step in game.steps("collapse")
        ]
        == list(range(struck))
        and study.net_worth(game.at(last, table=struck), BANK) > 0,
        "It is best for a small loss": small["complete"] == min(small.values()),
        "One pair is lost, and the others never feel it": large == {"ring": 10, "complete": 10, "pairs": 2},
    }


def causes():
    usual, tight, free = (
        lesson_9.games(**each) for each in ({}, {"loan_to_value": lesson_9.TIGHT}, {"bank_debt": 0})
    )
    bust = "first_bust_round"
    pay = RULES.banker_salary + RULES.banker_bonus
    with_bonus = [
        seed
        for seed in range(GAMES)
        for events in [econ.play("credit_crunch", seed=seed, round_limit=20).events]
        if any(event.kind in ("banker_pay", "bust") and event.amount == pay for event in events)
    ]
    return {
        f"draws {money(RULES.banker_salary)} from the bank": True,
        f"a bonus of {money(RULES.banker_bonus)}": True,
        "in salary and bonuses": lesson_9.SEED in with_bonus
        and len(with_bonus) == lesson_9.earning_a_bonus(),
        "only puts off the end": tight[bust].median() > usual[bust].median()
        and study.survival(tight, "bust")["surviving"].min() < 0.1,
        "more players go bankrupt first": tight["bankruptcies"].mean() > usual["bankruptcies"].mean(),
        "drained by the payments on its debt": free[bust].notna().sum() < GAMES / 10,
        "plays 40 pairs": True,
        "`minimum_payment=250`": True,
    }


def history():
    us = us_quarterly()
    calm, crunch = around_shock("calm"), around_shock("crunch")
    return {
        "Was 2008 like this?": True,
        "By 2007": True,
        "In 2008": True,
        "more and more banks tightened": us.tightening["2007Q2":"2008Q4"].is_monotonic_increasing,
        "They were still rising after Lehman failed": us.business_loans["2008Q4"]
        > us.business_loans["2008Q3"],
        "long before tightening peaked": us.housing_starts.idxmax()
        < min(us.unemployment.idxmin(), us.business_loans.idxmax()),
        "less building": crunch.by_round("buildings")[-1] < calm.by_round("buildings")[-1],
    }


CLAIMS = (debt, money_, broke, crunch, mortgages, runs, rescues, links, causes, history)
