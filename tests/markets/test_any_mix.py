"""Whatever is switched on, struck or rescued, and whenever: the books stay right."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import econ
from econ.build import is_compiled
from econ.core.errors import InputError
from econ.games.credit_crunch.table import CrunchTable
from econ.games.markets.credit import read_request
from econ.games.markets.rules import MarketRules, market_defaults
from econ.games.markets.shocks import SHOCKS
from econ.games.markets.tools.registry import TOOLS
from econ.playing import saves
from tests.checks import check_books, check_unrecorded_play_agrees, story
from tests.effort import sample

BOTS = ["lively", "lively", "speculator", "cautious", "saver", "loan_shark", "reckless_banker", "random"]
RESCUES = [*TOOLS, "private", "fail"]


def any_settings(chance, share, under_way):
    chosen = {}
    for name in market_defaults():
        setting = MarketRules.setting(name)
        if chance.random() >= share or (setting.opening and under_way):
            continue
        if setting.kind == "choice":
            chosen[name] = chance.choice(setting.choices)
        elif setting.kind == "switch":
            chosen[name] = chance.random() < 0.7
        else:
            low, high = setting.slider_range
            chosen[name] = setting.typed(
                chance.choice([low, high, *(chance.randint(low, high) for _ in "abc")])
            )
    return chosen


def any_action(chance):
    if chance.random() < 0.5:
        return {"shock": chance.choice(list(SHOCKS)), "size": f"{chance.choice([0, 8, 40, 90, 100])}%"}
    return {"rescue": chance.choice(RESCUES), "when": chance.choice(["now", "bust"])}


def mixed_game(seed):
    chance = random.Random(seed)
    game = econ.play(
        chance.choice(["credit_crunch", "crunch", "fire_sales", "bank_run", "insolvent_run"]),
        seed=seed,
        players=[{"bot": chance.choice(BOTS)} for _ in range(chance.randint(2, 6))],
        round_limit=18,
        **any_settings(chance, 0.35, under_way=False),
    )
    check_unrecorded_play_agrees(game)
    for _ in range(2):
        busts = game.steps("bust")
        step = busts[0] if busts and chance.random() < 0.5 else chance.randrange(1, len(game))
        action, changes = any_action(chance), any_settings(chance, 0.15, under_way=True)
        # A shock with nothing to strike, or a rescue of a collapsed bank, is rightly refused.
        with contextlib.suppress(InputError):
            fork = game.at(step).fork(action=action, keep=False, **changes)
            assert fork.events[: step + 1] == game.events[: step + 1]
            game = fork
    return game


def check_a_failed_bank_does_not_lend(game):
    barred = collapsed = False
    for event in game.events:
        collapsed |= event.kind == "collapse"
        rule_changed = event.amendment is not None and "capital_rule" in event.amendment.settings
        if event.kind in ("rescue", "capital_paid_in", "bailout") or rule_changed:
            barred = False
        barred |= event.kind == "insolvent"
        assert not (event.kind == "mortgage" and (barred or collapsed)), event.sentence
        if request := read_request(event):
            assert min(request.granted, request.refused) == 0
            assert not (request.granted and (barred or collapsed)), event.sentence


@settings(max_examples=sample(20, 120), deadline=None)
@given(st.integers(0, 10**6))
def test_the_books_balance_under_any_mix_of_settings_shocks_and_tools(seed):
    game = mixed_game(seed)
    check_books(game, audit_every=sample(3, 1))
    check_a_failed_bank_does_not_lend(game)
    assert all(loan.owed > 0 for loan in game.end.table.loans.loans)


@pytest.mark.parametrize("seed", range(sample(2, 10)))
def test_a_mixed_game_is_saved_and_forked_without_change(seed):
    game = mixed_game(seed)
    reopened = saves.loads(saves.dumps(game))
    assert story(reopened) == story(game)
    last_change = max([0, *game.steps("amended")])
    assert story(reopened.at((last_change + len(game)) // 2).fork()) == story(game)


@pytest.mark.skipif(is_compiled(), reason="a compiled table takes no new attributes")
@pytest.mark.parametrize("name", ["credit_crunch", "bailout", "pooling"])
def test_with_every_extension_off_a_game_is_the_published_one_to_the_pound(name):
    scenario = econ.scenario(name, round_limit=40)
    assert scenario.rules.extensions() == []
    for seed in range(sample(5, 60)):
        table = scenario.world(seed).tables[0]
        plain = CrunchTable(table.rules, table.seats, seed, 0)
        for part in plain.parts:
            part.restore(table.facts())
        for row, balances in zip(plain.balances, table.balances, strict=True):
            row[:] = balances
        # The bots look for the markets, and must find them idle.
        plain.find_bot, plain.markets = table.find_bot, type(table.markets)(table.seats)
        plain.links = table.links
        while not table.state.ending:
            table.play_turn()
            plain.play_turn()
            assert plain.balances == table.balances
        assert plain.facts().items() <= table.facts().items()


def test_every_market_setting_is_an_extension_that_is_named_when_it_is_on():
    assert {MarketRules.setting(name).origin for name in market_defaults()} == {"extension"}
    assert "Capital rule: 8%" in econ.scenario("crunch").rules.extensions()
