"""Bots that students write."""

import pickle

import numpy as np
import pytest

import econ
from econ import InputError
from tests.checks import check_books, story
from tests.positions import payments


class Miser(econ.Bot):
    def buys(self, me, deed):
        return deed.group == "station"

    def borrows(self, me, amount):
        return False

    def keeps(self, me):
        return me.cash / 3


@pytest.mark.parametrize("name", ["classic", "credit_crunch"])
def test_a_bot_of_a_few_lines_plays_by_its_own_rules(name):
    game = econ.play(name, seed=1, bots={"Ben": Miser}, starting_cash=1500, turns=150)
    bought = {
        event.subject for event in game.events if event.kind in ("purchase", "auction") and event.who == 1
    }
    assert bought and bought <= {5, 15, 25, 35}
    assert all(payee != "Ben" for _, payee, _ in payments(game, "loan"))
    check_books(game)


@pytest.mark.parametrize("name", ["classic", "credit_crunch"])
def test_a_bot_that_overrides_nothing_is_the_lively_one(name):
    assert story(econ.play(name, seed=4, turns=40, bots={"Ada": econ.Bot})) == story(
        econ.play(name, seed=4, turns=40)
    )


def test_a_banker_of_ones_own_is_kept_within_the_rules():
    class Scrooge(econ.Bot):
        def lends(self, me, borrower, amount, percent):
            return False

        def repays(self, bank, least):
            return float("inf")

    game = econ.play("credit_crunch", bots={"Ada": Scrooge()}, turns=1)
    assert payments(game, "debt payment") == [("bank", "pile", 10_290)]


@pytest.mark.parametrize(
    ("method", "reply", "message"),
    [
        ("buys", None, "Faulty.buys returned nothing"),
        ("keeps", "lots", "should return an amount"),
        ("answer", "yes", "not one of question.legal_answers"),
        ("answer", econ.Answer("dance"), 'the bot "Faulty", asked'),
    ],
)
def test_a_faulty_bot_is_told_what_it_did(method, reply, message):
    faulty = type("Faulty", (econ.Bot,), {method: lambda *_: reply})
    with pytest.raises(InputError, match=message):
        econ.play("classic", bots={"Ada": faulty})


def test_a_bot_that_never_ends_its_turn_is_stopped():
    class Nag(econ.Bot):
        def answer(self, question):
            return econ.Answer("trade", 1, -1, (0, 0, 0))

    with pytest.raises(InputError, match="never finishes"):
        econ.scenario("classic", bots={"Ada": Nag}).world().play_out()


def test_what_is_not_a_bot_is_refused():
    with pytest.raises(InputError, match=r"Subclass econ\.Bot"):
        econ.play("classic", bots={"Ada": dict})


class Thrifty(econ.Bot):
    def __init__(self, most):
        self.most = most

    def buys(self, me, deed):
        return deed.price <= self.most


class ThriftyInSlots(Thrifty):
    __slots__ = ("most",)


@pytest.mark.parametrize("kind", [Thrifty, ThriftyInSlots])
@pytest.mark.parametrize(("most", "deeds"), [(59, {}), (60, {"Whitechapel Road": 0})])
def test_a_bot_given_as_an_instance_keeps_its_attributes(kind, most, deeds):
    position = {"game": "classic", "dice": [[1, 2]], "rules": {"auctions": False}}
    bot = pickle.loads(pickle.dumps(kind(most)))
    assert econ.play(position, turns=1, bots={"Ada": bot}).end.summary()["players"][0]["deeds"] == deeds


def test_an_answer_holds_only_whole_numbers():
    answer = econ.Answer("trade", np.int64(1), 20.0, [np.int64(2), 0, 0.0])
    assert answer == econ.Answer("trade", 1, 20, (2, 0, 0))
    assert {type(number) for number in (answer.subject, answer.amount, *answer.details)} == {int}
    for parts in ({"subject": 1.5}, {"amount": 12.5}, {"details": (0.5, 0, 0)}):
        with pytest.raises(InputError, match="not a whole number"):
            econ.Answer("trade", **parts)
