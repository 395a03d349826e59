"""What the built-in scenario is meant to show, on its own seed and on others."""

import pytest

import econ
from econ.contagion import clear, network_at
from tests.checks import check_books, check_unrecorded_play_agrees
from tests.effort import sample
from tests.linked.worlds import collapses


@pytest.fixture(scope="module")
def game():
    return econ.play("linked_tables")


def test_it_shows_contagion_and_a_bank_that_would_have_failed_anyway(game):
    blame = econ.trace_failures(game)
    assert [(each.table + 1, each.verdict) for each in blame.failures] == [
        (1, "first"),
        (2, "contagion"),
        (3, "contagion"),
        (5, "anyway"),
    ]
    assert blame.exact
    assert "after a shock that cost it £2,400" in blame.explain(blame.failures[0])
    assert [each.shocks for each in blame.failures[:3]] == [[2400], [], []]
    assert [each.seats for each in game.end.world.tables] == [4] * 6
    check_books(game, audit_every=20)
    check_unrecorded_play_agrees(game)


def test_rescuing_the_first_bank_saves_two_that_get_nothing(game):
    rescued = game.at("bust").fork(action={"rescue": "recapitalise"}, keep=False)
    assert [bank for bank, _ in collapses(rescued)] == [5]
    assert {row[3] for row in rescued.ledger_rows() if row[5] == "capital"} == {"bank 1"}


def test_the_same_loss_travels_less_far_in_the_lab(game):
    assert clear(network_at(game.at(round=3)).with_shock({"Bank 1": 2400})).failures < 3


def test_it_is_the_links_that_bring_down_banks_2_and_3():
    games = sample(8, 100)

    def share(shape):
        rows = econ.simulate(
            "linked_tables", games=games, by_table=True, link_shape=shape, jobs=1, progress=False
        )
        return rows["collapse_round"].notna().to_numpy().reshape(games, 6)[:, 1:3].mean()

    assert share("ring") > 0.9
    assert share("none") < 0.1
