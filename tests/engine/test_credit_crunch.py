"""C1–C10 and C18–C21: the parties, the bank's debt, income, mortgages and bankruptcy."""

import pytest

import econ
from econ import InputError
from econ.core.ledger import CASH, DEBT, EQUITY
from econ.core.parties import BANK, CREDITOR
from tests.engine.test_classic import BROWNS, PERSON, PINKS, built, on, trade
from tests.positions import bank, kinds, payments, player, position, say

REST = (4, 6)
"""From Go to Just Visiting, and from there to Free Parking."""
NO_DEBT = {"debt": 0}


def loan(borrower, amount, lender="bank", percent=0, turns=1, **more):
    return {
        "lender": lender,
        "borrower": borrower,
        "amount": amount,
        "percent": percent,
        "turns": turns,
        **more,
    }


def test_c1_the_pile_may_go_below_zero():
    game = position({}, {"square": 37}, dice=[REST, (1, 2)], turns=2, rules={"salary": 50_000})
    assert game.end.summary()["pile"] == 20_580 - 10_290 - 3005 + 500 - 50_000


@pytest.mark.parametrize(("box", "in_bank", "in_pile"), [(20_580, 10_290, 7275), (15_140, 7570, 4555)])
def test_c2_and_c3_the_opening_money(box, in_bank, in_pile):
    summary = econ.play("credit_crunch", turns=0, box=box).end.summary()
    assert [(each["cash"], each["banker"]) for each in summary["players"]] == [
        (3000, True),
        *[(5, False)] * 3,
    ]
    assert summary["bank"] == {
        "cash": in_bank,
        "debt": 50_000,
        "equity": in_bank - 50_000,
        "status": "open",
        "deeds": {},
    }
    assert (summary["pile"], summary["round"], summary["turns"]) == (in_pile, 0, 0)


def test_c2_the_banker_decides_for_the_bank():
    game = position(PERSON, {})
    assert (game.question.kind, game.question.seat) == ("bank_turn", 0)


@pytest.mark.parametrize(("deeds", "rent"), [(["Whitechapel Road"], 4), (BROWNS, 8), (built(2, BROWNS), 60)])
def test_c4_the_banks_deeds_charge_rent_as_a_players_do(deeds, rent):
    assert payments(position({}, {}, dice=[(1, 2)], bank={"deeds": deeds}), "rent") == [("Ada", "bank", rent)]


def test_c4_the_bank_buys_a_deed_at_an_agreed_price_and_cancels_its_own_mortgage():
    ben = PERSON | {"deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}
    game = position(PERSON, ben, dice=[REST], turns=2)
    say(say(say(game, "pay", amount=500), "roll"), "done")
    say(trade(game, BANK, -30, ["Mayfair"]), "yes")
    assert (bank(game)["deeds"], player(game, "Ben")["cash"]) == ({"Mayfair": 0}, 35)
    assert not game.end.table.position.mortgaged


def test_c4_the_banker_may_not_deal_with_the_bank():
    game = say(position(PERSON | {"deeds": ["Mayfair"]}, {}), "pay", amount=500)
    with pytest.raises(InputError, match="own bank"):
        trade(game, BANK, -5000, ["Mayfair"])


def test_c5_interest_is_added_and_then_the_minimum_is_paid_once_a_round():
    game = position({}, {"cash": 900}, turns=20, seed=3, bank={"cash": 20_000})
    debts = [record.figures["bank_debt"] for record in game.round_records()]
    assert debts[:4] == [50_000, 52_000, 54_100, 56_305]
    assert debts[10] == 75_156


def test_c5_the_entry_is_mirrored_by_the_lender_and_only_the_cash_flows():
    game = position({}, {}, dice=[REST])
    before, after = game.at(0).table, game.end.table
    change = [
        after.balances[account][BANK] - before.balances[account][BANK] for account in (CASH, DEBT, EQUITY)
    ]
    assert change == [-500, -2000, 2500]
    assert after.net_worth(CREDITOR) - before.net_worth(CREDITOR) == 2500
    assert [flow.amount for flow in game.end.flows()] == [500]


def test_c5_the_banker_may_pay_more_but_not_less_or_more_than_there_is():
    game = position(PERSON, {})
    for amount in (499, 10_291):
        with pytest.raises(InputError, match="from £500 to £10,290"):
            say(game, "pay", amount=amount)
    assert bank(say(game, "pay", amount=2500))["debt"] == 50_000


def test_c5_a_small_debt_is_paid_off():
    game = position({}, {}, dice=[REST], bank={"debt": 110})
    assert (payments(game), bank(game)["debt"]) == ([("bank", "pile", 116)], 0)


def test_c5_the_options():
    in_cash = position({}, {}, dice=[REST], rules={"interest_in_cash": True})
    assert (payments(in_cash), bank(in_cash)["debt"]) == ([("bank", "pile", 3000)], 49_500)
    often = position({}, {}, dice=[REST] * 2, turns=2, rules={"bank_pays_every_turn": True})
    assert bank(often)["debt"] == 54_100


def test_c5_the_banks_turn_opens_the_round_whoever_is_first():
    game = position({"cash": 0, "square": 1}, {}, {}, dice=[(1, 2), REST, REST, REST], turns=4)
    assert player(game, "Ada")["bankrupt"]
    assert len(payments(game, "debt payment")) == 2


@pytest.mark.parametrize(("start", "pay"), [(38, 400), (37, 1400)])
def test_c6_salaries(start, pay):
    game = position({"square": start}, {"square": start}, dice=[(1, 2)] * 2, turns=2, bank=NO_DEBT)
    assert payments(game) == [("bank", "Ada", pay), ("pile", "Ben", 100)]


def test_c6_advance_to_go_is_a_landing():
    game = position({"square": 4}, {}, dice=[(1, 2)], chance=["To Go"], bank=NO_DEBT)
    assert payments(game) == [("bank", "Ada", 1400)]


def test_c7_a_new_deed_is_paid_for_to_the_pile_and_never_auctioned():
    assert payments(position({"bot": "saver"}, {}, dice=[(1, 2)]), "purchase") == [("Ada", "pile", 60)]
    assert kinds(position({}, {"bot": "lively"}, dice=[(1, 2)]))[-1] == "declined"


def test_c8_the_bank_buys_buildings_back_and_sells_its_stock_first():
    game = say(position(PERSON | {"deeds": built(1, BROWNS)}, {}, bank=NO_DEBT), "pay")
    on(game, "sell_building", "Old Kent Road")
    assert bank(game)["equity"] == 10_290
    on(on(game, "build", "Old Kent Road"), "build", "Old Kent Road")
    assert payments(game) == [("bank", "Ada", 25), ("Ada", "bank", 50), ("Ada", "pile", 50)]


@pytest.mark.parametrize(
    ("card", "rules", "paid"),
    [
        ("Inheritance", {}, [("pile", "Ada", 100)]),
        ("Hospital bill", {}, [("Ada", "pile", 100)]),
        ("Bank's mistake", {}, [("bank", "Ada", 200)]),
        ("Birthday gifts", {}, [("pile", "Ada", 20)]),
        ("Birthday gifts", {"birthday_from_players": True}, [("Ben", "Ada", 10), ("Cleo", "Ada", 10)]),
    ],
)
def test_c9_card_money(card, rules, paid):
    others = [{"cash": 10}] * 2
    game = position({"square": 14}, *others, dice=[(1, 2)], community_chest=[card], rules=rules, bank=NO_DEBT)
    assert payments(game) == paid


@pytest.mark.parametrize(
    ("rules", "bank_part", "payee"),
    [({}, {}, "bank"), ({"taxes_to_pile": True}, {}, "pile"), ({}, {"cash": 1}, "pile")],
)
def test_c10_taxes_and_jail_fines(rules, bank_part, payee):
    ben, cleo = {"square": 1, "cash": 200}, {"jail_tries": 2, "cash": 50}
    game = position({}, ben, cleo, dice=[REST, (1, 2), REST], turns=3, rules=rules, bank=bank_part)
    assert payments(game)[-2:] == [("Ben", payee, 200), ("Cleo", payee, 50)]


@pytest.mark.parametrize(("turns_later", "cost"), [(0, 260), (1, 286), (2, 312), (3, 338)])
def test_c18_and_c19_a_mortgage_pays_in_full_and_grows_by_a_tenth_a_turn(turns_later, cost):
    ben = PERSON | {"deeds": ["Leicester Square"], "cash": 100, "jail_tries": 0}
    game = position({"jail_tries": 0}, ben, dice=[REST] * 9, turns=9, rules={"jail_tries": 9}, bank=NO_DEBT)
    on(game, "mortgage", "Leicester Square")
    for _ in range(turns_later):
        say(say(game, "roll"), "done")
    assert payments(on(game, "redeem", "Leicester Square")) == [("bank", "Ben", 260), ("Ben", "bank", cost)]


def test_c19_no_fee_is_due_on_a_mortgaged_deed_and_its_clock_runs_on():
    ben = PERSON | {"deeds": ["Leicester Square"], "mortgaged": ["Leicester Square"]}
    game = position({}, ben, PERSON | {"cash": 400}, dice=[REST] * 2, turns=3, bank=NO_DEBT)
    say(say(say(trade(game, 2, 0, ["Leicester Square"]), "yes"), "roll"), "done")
    assert payments(on(game, "redeem", "Leicester Square")) == [("Cleo", "bank", 312)]


def test_c20_the_redemption_goes_to_whoever_bought_the_mortgage():
    ben = PERSON | {"deeds": ["Leicester Square"], "mortgaged": ["Leicester Square"], "cash": 300}
    game = position(PERSON, ben, PERSON | {"cash": 200}, dice=[REST], turns=2, bank=NO_DEBT)
    say(say(game, "trade", 2, -150, (0, 0, 1 << 26)), "yes")
    say(say(say(game, "pay"), "roll"), "done")
    with pytest.raises(InputError, match="Neither of you"):
        say(game, "trade", BANK, 10, (0, 0, 1 << 26))
    assert payments(on(game, "redeem", "Leicester Square")) == [("Cleo", "bank", 150), ("Ben", "Cleo", 286)]


def test_c16_the_banker_may_mortgage_but_may_not_buy_a_mortgage():
    ben = {"deeds": ["Strand"], "mortgaged": ["Strand"]}
    game = position(PERSON | {"deeds": ["Mayfair"]}, ben, PERSON | {"cash": 9}, bank=NO_DEBT)
    say(say(say(game, "trade", 2, -9, (0, 0, 1 << 21)), "yes"), "pay")
    assert player(on(game, "mortgage", "Mayfair"), "Ada")["cash"] == 3400
    with pytest.raises(InputError, match="may not buy a mortgage"):
        say(game, "trade", 2, 10, (0, 0, 1 << 21))


def ruined_by_rent(landlord):
    """Ben holds a loan on Dev, owes the bank, and lands on hotels."""
    players = [{}, {"square": 8, "cash": 17, "deeds": ["Mayfair"]}, {}, {}]
    players[landlord] = {"deeds": built(5, PINKS)}
    loans = [loan("Ben", 100, turns=10), loan("Dev", 70, "Ben")]
    return position(*players, dice=[REST, (1, 2)], turns=2, loans=loans, bank=NO_DEBT)


def test_c21_a_bankrupts_assets_go_to_his_creditor_and_his_other_lenders_write_off():
    game = ruined_by_rent(2)
    assert (player(game, "Cleo")["cash"], "Mayfair" in player(game, "Cleo")["deeds"]) == (12, True)
    assert [(each.lender, each.borrower, each.owed) for each in game.end.table.loans.loans] == [(2, 3, 70)]
    assert bank(game)["equity"] == 10_300


def test_c16_a_loan_that_would_fall_to_the_banker_goes_to_the_bank():
    assert [each.lender for each in ruined_by_rent(0).end.table.loans.loans] == [BANK]


def test_c21_deeds_that_fall_to_the_pile_leave_the_game():
    ben = {"square": 4, "deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}
    game = position({}, ben, {}, dice=[REST, (1, 2)], chance=["School bill"], turns=2, bank=NO_DEBT)
    assert game.end.table.position.owner[39] == -1
    assert (bank(game)["equity"], game.end.table.position.mortgaged) == (10_290, 0)


def test_c21_the_richest_player_with_no_loans_succeeds_a_bankrupt_banker():
    players = {"cash": 0, "square": 1}, {"cash": 900}, {"cash": 50}, {"cash": 60}
    game = position(*players, dice=[(1, 2)], loans=[loan("Ben", 1)])
    assert [each["banker"] for each in game.end.summary()["players"]] == [False, False, False, True]


def test_c21_with_nobody_free_of_loans_the_bank_goes_on_and_pays_no_salary():
    others = [{"cash": 90, "square": 37}] * 2
    loans = [loan("Ben", 50, "Cleo", turns=5)]
    game = position({"cash": 0, "square": 1}, *others, dice=[(1, 2)] * 3 + [REST], loans=loans, turns=4)
    assert not any(each["banker"] for each in game.end.summary()["players"])
    assert (len(payments(game, "debt payment")), payments(game, "banker's pay")) == (2, [])


def test_c27_the_game_ends_with_one_player_left():
    game = position({}, {"square": 1}, dice=[REST, (1, 2)], turns=None)
    assert (game.over, game.end.summary()["winner"], game.end.summary()["turns"]) == (True, "Ada", 2)


def test_c9_the_birthday_card_counts_only_those_still_in():
    players = {}, {"square": 1, "cash": 0}, {"square": 14}, {}
    game = position(*players, dice=[REST, (1, 2), (1, 2)], community_chest=["Birthday gifts"], turns=3)
    assert payments(game, "card") == [("pile", "Cleo", 20)]


def test_c21_the_richest_is_judged_by_deeds_as_well_as_cash():
    game = position({"cash": 0, "square": 1}, {"cash": 300}, {"cash": 0, "deeds": ["Mayfair"]}, dice=[(1, 2)])
    assert player(game, "Cleo")["banker"]


def with_mortgage_sold_to_ben(ben, cleo, *others, **arrangement):
    """In its first turn the bank sells Ben, for £1, its mortgage on Cleo's Leicester Square."""
    cleo = cleo | {"deeds": ["Leicester Square"], "mortgaged": ["Leicester Square"]}
    game = position(PERSON, PERSON | ben, cleo, *others, bank=NO_DEBT, **arrangement)
    return say(say(say(say(say(game, "trade", 1, -1, (0, 0, 1 << 26)), "yes"), "pay"), "roll"), "done")


def test_c21_a_mortgage_that_a_bankrupt_held_goes_to_his_creditor():
    game = with_mortgage_sold_to_ben(
        {"square": 8}, {}, {"deeds": built(5, PINKS)}, dice=[REST, (1, 2)], turns=2
    )
    say(say(game, "roll"), "give_up")
    assert game.end.table.position.mortgagee[26] == 3


def test_c19_the_clock_runs_on_the_banks_turns_while_it_owns_a_deed_mortgaged_to_a_player():
    game = with_mortgage_sold_to_ben({}, PERSON, dice=[REST] * 3, turns=4)
    say(trade(say(say(game, "roll"), "done"), BANK, -1, ["Leicester Square"]), "yes")
    say(say(game, "roll"), "done")
    assert payments(on(game, "redeem", "Leicester Square"))[-1] == ("bank", "Ben", 312)
