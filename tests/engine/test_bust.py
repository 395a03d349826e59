"""C22–C26: the bust, the bailout, the collapse and life after it."""

import pytest

from econ import InputError
from econ.core.parties import BANK, CREDITOR, PILE
from tests.checks import check_books
from tests.engine.test_classic import BROWNS, PERSON, built, on
from tests.engine.test_credit_crunch import NO_DEBT, REST, loan
from tests.engine.test_loans import borrow
from tests.positions import bank, kinds, payments, player, position, say

SHORT = {"cash": 499}


def banker(game):
    return next((each["name"] for each in game.end.summary()["players"] if each["banker"]), None)


@pytest.mark.parametrize(
    ("cash", "status", "paid"), [(501, "open", 500), (500, "collapsed", 500), (499, "collapsed", 0)]
)
def test_c22_the_bank_is_bust_at_exactly_nothing_and_never_pays_in_part(cash, status, paid):
    game = position({}, {}, dice=[REST], bank={"cash": cash})
    assert bank(game)["status"] == status
    assert sum(amount for _, _, amount in payments(game, "debt payment")) == paid


def test_c22_what_follows_is_a_sequence_of_separate_steps():
    game = position({}, {}, {"cash": 2500, "deeds": ["Mayfair"]}, dice=[REST], bank=SHORT)
    assert kinds(game)[2:] == [
        "bust", "sacked", "cannot_rescue", "may_rescue", "bailout", "handover", "handover",
        "new_banker", "banker_forfeit", "debt_payment", "jail_try",
    ]  # fmt: skip


def test_c23_a_banker_sacked_before_his_turn_takes_it_from_jail():
    game = position({}, {}, dice=[(5, 5)], bank=SHORT)
    assert (player(game, "Ada")["square"], banker(game)) == (20, None)


def test_c23_a_banker_sacked_in_mid_move_skips_the_square_and_the_extra_roll():
    game = position({"square": 38}, {}, dice=[(3, 3), (1, 2)], bank={"cash": 399, "debt": 0})
    assert (player(game, "Ada")["in_jail"], player(game, "Ada")["cash"]) == (True, 3000)
    assert game.end.table.state.dice == [1, 2]


def test_c23_a_banker_sacked_by_his_own_mortgage_does_not_throw():
    game = position(PERSON | {"deeds": ["Mayfair"]}, {}, bank={"cash": 399, "debt": 0})
    on(say(game, "pay"), "mortgage", "Mayfair")
    assert (game.question, player(game, "Ada")["in_jail"], player(game, "Ada")["mortgaged"]) == (
        None,
        True,
        [],
    )


@pytest.mark.parametrize(
    ("ben", "loans", "rescues"),
    [
        ({"cash": 2500}, [], True),
        ({"cash": 2499}, [], False),
        ({"cash": 9000}, [loan("Ben", 1)], False),
        ({"cash": 2080, "deeds": built(3, BROWNS)}, [], True),
        ({"cash": 2400}, [loan("Cleo", 100, "Ben")], True),
        ({"cash": 2499, "deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}, [], False),
    ],
)
def test_c24_a_rescuer_owes_no_loan_and_has_2000_plus_the_failed_payment(ben, loans, rescues):
    assert (banker(position({}, ben, {}, dice=[REST], bank=SHORT, loans=loans)) == "Ben") == rescues


def test_c24_nothing_is_owed_if_the_bank_paid_and_reached_zero():
    assert banker(position({}, {"cash": 2000}, dice=[REST], bank={"cash": 500})) == "Ben"


def test_c24_the_hand_over_the_half_rounded_down_and_the_failed_payment():
    ben = {"cash": 2500, "deeds": built(1, BROWNS)}
    game = position({"cash": 3001}, ben, {}, dice=[REST], bank=SHORT, loans=[loan("Cleo", 100, "Ben")])
    assert payments(game) == [("Ben", "bank", 2000), ("Ada", "bank", 1500), ("bank", "pile", 500)]
    assert (bank(game)["deeds"], player(game, "Ben")["net_worth"]) == (built(1, BROWNS), 500)
    assert [each.lender for each in game.end.table.loans.loans] == [BANK]


def test_c24_salary_and_bonus_are_one_payment_still_made_to_the_sacked_banker():
    game = position({"square": 37}, {"cash": 3400}, dice=[(1, 2)], bank={"cash": 1399, "debt": 0})
    assert payments(game) == [("Ben", "bank", 2900), ("Ada", "bank", 1500), ("bank", "Ada", 1400)]


def test_c24_players_are_asked_in_turn_order_and_may_decline():
    rich = PERSON | {"cash": 5000}
    game = position({}, rich, rich, dice=[REST], bank=SHORT)
    assert game.question.seat == 1
    assert banker(say(say(game, "no"), "yes")) == "Cleo"


def test_c24_the_bank_makes_the_rescuers_cash_up_to_500():
    game = position({}, {"cash": 100, "deeds": built(5, ("Park Lane", "Mayfair"))}, dice=[REST], bank=SHORT)
    assert ("bank", "Ben", 400) in payments(game)


def test_c24_a_rescue_that_brings_too_little_cash_busts_the_bank_again_and_the_old_banker_may_help():
    ada = {"cash": 1000, "deeds": built(5, ("Regent Street", "Oxford Street", "Bond Street"))}
    ben = {"cash": 0, "deeds": built(5, ("Park Lane", "Mayfair"))}
    game = position(ada, ben, dice=[REST], bank=SHORT)
    assert [game.events[step].who for step in game.steps("bailout")] == [1, 0]
    assert (banker(game), bank(game)["status"]) == ("Ada", "open")


def test_c24_a_mortgage_lapses_if_the_borrower_rescues_the_bank_with_that_deed():
    ben = PERSON | {"cash": 2400, "deeds": ["Mayfair"]}
    game = say(
        on(position({}, ben, dice=[REST], turns=2, bank={"cash": 399, "debt": 0}), "mortgage", "Mayfair"),
        "yes",
    )
    assert (payments(game, "mortgage"), bank(game)["deeds"]) == ([], {"Mayfair": 0})
    check_books(game)


def test_c25_the_collapse_empties_the_bank_and_its_creditor_writes_off_the_rest():
    game = position({}, {}, dice=[REST], bank=SHORT | {"deeds": built(2, BROWNS)})
    assert bank(game) == {"cash": 0, "debt": 0, "equity": 0, "status": "collapsed", "deeds": {}}
    assert payments(game) == [("bank", "pile", 499)]
    assert game.at("debt_written_off").event.amount == 52_001
    assert (game.end.table.net_worth(CREDITOR), game.end.table.position.houses_out) == (499, 0)


def test_c25_its_deeds_can_be_bought_again_as_unowned():
    game = position(
        {}, {"bot": "saver", "cash": 99}, dice=[REST, (1, 2)], turns=2, bank=SHORT | {"deeds": BROWNS}
    )
    assert payments(game, "purchase") == [("Ben", "pile", 60)]


@pytest.mark.parametrize(("cash", "paid"), [(199, []), (499, [("pile", "Ben", 200)])])
def test_c25_and_c9_the_failed_payment_is_never_made_but_the_pile_pays_later_ones(cash, paid):
    start = {"cash": cash, "debt": 0 if cash < 200 else 900}
    game = position(
        {}, {"square": 14}, dice=[REST, (1, 2)], community_chest=["Bank's mistake"], turns=2, bank=start
    )
    assert (bank(game)["status"], payments(game, "card")) == ("collapsed", paid)


def test_c26_after_a_collapse_mortgages_are_for_ever_and_there_is_no_new_credit():
    ben = PERSON | {
        "cash": 900,
        "deeds": built(1, BROWNS) | {"Mayfair": 0, "Strand": 0},
        "mortgaged": ["Mayfair"],
    }
    game = position({}, ben, dice=[REST], turns=2, bank=SHORT)
    for attempt in (
        lambda: on(game, "redeem", "Mayfair"),
        lambda: on(game, "mortgage", "Strand"),
        lambda: borrow(game, BANK, 10),
    ):
        with pytest.raises(InputError, match="collapsed"):
            attempt()
    assert payments(on(game, "sell_building", "Old Kent Road"))[-1] == ("pile", "Ben", 25)


def test_c26_loans_are_owed_to_the_pile_and_what_it_takes_leaves_the_game_still_mortgaged():
    ben = {"cash": 100, "deeds": ["Old Kent Road", "Whitechapel Road"], "mortgaged": ["Whitechapel Road"]}
    loans = [loan("Ben", 100), loan("Ben", 90)]
    game = position(
        {}, ben, PERSON | {"cash": 60}, dice=[REST, REST, (1, 2)], turns=3, bank=SHORT, loans=loans
    )
    assert payments(game, "repayment") == [("Ben", "pile", 100)]
    assert (player(game, "Ben")["deeds"], player(game, "Ben")["owes"]) == ({}, 30)
    assert game.end.table.position.holdings[PILE] == 0
    assert player(say(say(game, "roll"), "yes"), "Cleo")["mortgaged"] == ["Whitechapel Road"]
    check_books(game)


def test_c22_negative_equity_alone_does_not_bust_the_bank():
    assert bank(position({}, {}, dice=[REST]))["equity"] == -42_210
    assert bank(position({}, {}, dice=[REST], bank=NO_DEBT))["status"] == "open"


def test_c22_a_mortgage_that_takes_the_last_pound_is_made_and_busts_the_bank():
    game = position({}, PERSON | {"deeds": ["Mayfair"]}, dice=[REST], turns=2, bank={"cash": 400, "debt": 0})
    on(game, "mortgage", "Mayfair")
    assert (payments(game), bank(game)["status"]) == ([("bank", "Ben", 400)], "collapsed")


def test_c22_a_loan_that_takes_the_last_pound_is_made_and_busts_the_bank():
    game = position(PERSON, PERSON, dice=[REST], turns=2, bank={"cash": 400, "debt": 0})
    say(borrow(say(say(say(game, "pay"), "roll"), "done"), BANK, 400), "yes")
    assert (payments(game), bank(game)["status"]) == ([("bank", "Ben", 400)], "collapsed")


def test_c24_a_mortgage_held_counts_towards_a_rescue_and_is_handed_over():
    cleo = {"deeds": ["Leicester Square"], "mortgaged": ["Leicester Square"]}
    game = position(PERSON, PERSON | {"cash": 2241}, cleo, dice=[REST], bank={"cash": 400})
    say(say(say(say(game, "trade", 1, -1, (0, 0, 1 << 26)), "yes"), "pay", amount=500), "yes")
    assert (banker(game), game.end.table.position.mortgagee[26]) == ("Ben", BANK)


def test_c24_the_rescuers_cash_is_made_up_only_as_far_as_the_bank_can():
    ben = {"cash": 0, "deeds": built(5, ("Park Lane", "Mayfair"))}
    game = position({"cash": 0}, ben, dice=[REST], bank={"cash": 120})
    assert payments(game, "bailout") == [("bank", "Ben", 120)]


def test_c24_a_second_bust_is_put_first_to_whoever_follows_the_new_banker():
    rich = {"cash": 2500}
    rules = {"debt_rate": 0, "minimum_payment": 2000, "bailout_threshold": 0, "banker_forfeit": 0}
    game = position(rich, rich, rich, dice=[REST] * 4, turns=4, rules=rules, bank=SHORT)
    assert [(game.events[step].round, game.events[step].who) for step in game.steps("bailout")] == [
        (1, 1),
        (2, 2),
    ]
    assert game.end.table.outcome()["first_bust_round"] == 1


def test_c25_the_banks_stock_of_buildings_goes_with_it():
    game = position(
        {},
        PERSON | {"deeds": built(1, BROWNS), "cash": 25},
        dice=[REST],
        turns=2,
        bank={"cash": 25, "debt": 0},
    )
    on(on(game, "sell_building", "Old Kent Road"), "build", "Old Kent Road")
    assert (payments(game), bank(game)["equity"]) == ([("bank", "Ben", 25), ("Ben", "pile", 50)], 0)
