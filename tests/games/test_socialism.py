"""The rules of Monopoly Socialism, S1 to S36."""

from collections import Counter
from functools import partial

import pytest

import econ
from econ.core.errors import InputError
from econ.games.socialism.board import BOARD, CARDS, DECK, PROJECTS
from tests.positions import kinds, payments, player, position, say

socialism = partial(position, game="socialism")
PERSON, SPENDER = {"bot": "human"}, {"bot": "spender"}
TO_JAIL_SQUARE, THREE = (6, 2), (1, 2)
"""From Go, throws that reach Jail as a visitor, and Chance."""
NEARLY_THERE = {
    "projects": ["Housing", "Clinic", "Laundry"],
    "chips": {"Housing": 4, "Clinic": 4, "Laundry": 1},
}
LAUNDRY = {"projects": ["Laundry"]}
FULL_PAIR = {"projects": ["Laundry", "Repair Shop"], "chips": {"Laundry": 2, "Repair Shop": 2}}


def lands_on_laundry(ada, *others, **more):
    return socialism(ada, *(others or [{}]), dice=[(2, 3)], **more)


def plays(card, *others, ada=None, **more):
    """Ada, a spender, opens her turn holding a card."""
    return socialism(
        {"card": card, **SPENDER, **(ada or {})}, *(others or [{}]), dice=[TO_JAIL_SQUARE], **more
    )


def fund(game):
    return game.end.summary()["fund"]


def ada(game):
    return player(game, "Ada")


def deck(game):
    return [CARDS[card] for card in game.end.table.position.chance]


def test_s1_the_parts_of_the_game():
    assert (len(BOARD), len(PROJECTS), sum(square.slots for square in BOARD)) == (32, 16, 48)
    assert list(Counter(DECK).values()) == [4, 4, 2, 2, 6, 8, 4, 6, 2, 4, 2]
    assert [BOARD[each].management_fee for each in PROJECTS[::2]] == list(range(40, 200, 20))
    assert [BOARD[each].development_fee for each in PROJECTS[::2]] == list(range(10, 50, 5))
    assert [BOARD[each].payout for each in PROJECTS[::2]] == [20, 30, 40, 50, 60, 70, 80, 100]
    with pytest.raises(InputError, match="2 to 4"):
        econ.play("socialism", players=5)


def test_s2_s3_s4_the_opening_position():
    game, other = (econ.play("socialism", seed=seed, turns=0) for seed in (1, 2))
    assert fund(game) == 1848 and game.scenario.rules.chips == 10 and deck(game) != deck(other)
    assert {(p["cash"], p["square"], p["chips_placed"]) for p in game.end.summary()["players"]} == {(0, 0, 0)}


def test_s5_s6_seat_one_starts_and_turns_go_clockwise():
    game = socialism({}, {}, {}, dice=[TO_JAIL_SQUARE] * 4, turns=4)
    assert [event.who for event in game.events[1:]] == [0, 1, 2, 0]


def test_s7_s8_own_cash_goes_first_and_the_fund_is_never_repaid():
    game = lands_on_laundry({"cash": 25, **SPENDER})
    assert payments(game) == [("fund", "Ada", 35), ("Ada", "bank", 60)]
    assert (ada(game)["cash"], fund(game), game.end.table.debts()) == (0, 1813, [])


def test_s9_a_turn_is_card_then_chip_then_jail_then_throw():
    game = plays("Fundraiser", ada={"jail_tries": 0, "cash": 500, **LAUNDRY})
    assert kinds(game)[1:] == ["fundraiser", "chip", "jail_fine", "move"]


def test_s10_one_chip_on_one_own_project_before_throwing():
    game = socialism({"projects": ["Laundry", "Clinic"], "cash": 99, **PERSON}, {"projects": ["Bakery"]})
    assert [answer.subject for answer in game.question.legal_answers()] == [5, 30, -1]
    say(game, "chip", 30)
    assert payments(game) == [("Ada", "bank", 45)] and game.question.kind == "roll"


@pytest.mark.parametrize(("throw", "square"), [((6, 2), 8), ((5, 3), 8), ((6, 4), 10), ((5, "x2"), 10)])
def test_s11_the_action_die_adds_or_doubles(throw, square):
    assert ada(socialism({}, {}, dice=[throw]))["square"] == square


@pytest.mark.parametrize(("face", "cards"), [("+1", 1), ("+2", 2)])
def test_s12_cards_are_drawn_before_moving_by_the_plain_die(face, cards):
    game = socialism({"square": 2}, {}, dice=[(6, face)], chance=["Storm", "Storm"])
    assert kinds(game)[1:] == ["throw", *["card", "emergency"] * cards, "move"] and ada(game)["square"] == 8


def test_s13_s14_doubles_go_again_and_the_third_goes_to_jail_unmoved():
    game = socialism({}, {}, dice=[(4, 4), (4, 4), (2, 2), (6, 2)])
    assert kinds(game)[1:] == ["move", "move", "jailed"] and ada(game)["in_jail"] and ada(game)["square"] == 8


def test_s15_only_plain_numbers_make_doubles_and_the_opening_is_not_repeated():
    assert kinds(socialism({"square": 4}, {}, dice=[(6, "×2")]))[1:] == ["move"]
    assert kinds(socialism({"square": 7}, {}, dice=[(1, "+1")], chance=["Grant"])).count("move") == 1
    game = socialism({**SPENDER, **LAUNDRY}, {}, dice=[(4, 4), TO_JAIL_SQUARE])
    assert ada(game)["chips_placed"] == 1 and ada(game)["square"] == 16


def test_s16_an_unmanaged_project_is_managed_or_auctioned():
    assert list(ada(lands_on_laundry(SPENDER))["projects"]) == ["Laundry"]
    assert kinds(lands_on_laundry({}))[-2:] == ["declined", "unsold"]


def test_s17_bids_rise_by_five_without_the_caller_and_the_fund_pays():
    game = lands_on_laundry({}, SPENDER, SPENDER)
    bids = [(event.who, event.amount) for event in game.events if event.kind == "bid"]
    assert bids == [(1 + step % 2, 5 + 5 * step) for step in range(12)]
    assert payments(game) == [("fund", "Cleo", 60), ("Cleo", "bank", 60)]


def test_s18_withdrawing_is_for_good_and_cash_and_fund_cap_a_bid():
    game = lands_on_laundry({}, PERSON, SPENDER, SPENDER)
    assert say(game, "no").question is None and "Laundry" in player(game, "Dev")["projects"]
    game = lands_on_laundry({}, {"cash": 2, **PERSON}, {"cash": 99, **SPENDER}, rules={"fund": 10})
    assert say(game, "yes").question is None and payments(game) == [("Cleo", "bank", 10)]


def test_s18_a_standing_bid_makes_the_same_raises():
    game = say(lands_on_laundry({}, PERSON, SPENDER), "bid_up_to", amount=100)
    assert payments(game, "management") == [("Ben", "bank", 65)]
    with pytest.raises(InputError, match="from 5 to"):
        say(lands_on_laundry({}, PERSON), "bid_up_to", amount=5000)


def test_s19_a_chip_on_an_opponents_project_costs_ten():
    game = lands_on_laundry({"cash": 10, **SPENDER}, LAUNDRY)
    assert payments(game) == [("Ada", "Ben", 10)] and player(game, "Ben")["projects"] == {"Laundry": ["Ada"]}
    assert payments(lands_on_laundry({}, LAUNDRY)) == []


def test_s20_s21_landing_on_ones_own_project_allows_a_second_chip_but_not_on_acquiring_it():
    game = lands_on_laundry({"cash": 30, **SPENDER, **LAUNDRY})
    assert payments(game) == [("Ada", "bank", 15)] * 2 and ada(game)["chips_placed"] == 2
    assert ada(lands_on_laundry(SPENDER))["chips_placed"] == 0


def test_s22_a_complete_project_pays_its_manager_and_the_fund():
    game = lands_on_laundry(SPENDER, {**LAUNDRY, "chips": {"Laundry": 2}})
    assert payments(game) == [("bank", "Ben", 30), ("bank", "fund", 30)] and ada(game)["chips_placed"] == 0


def test_s23_a_complete_pair_in_one_hand_pays_both():
    assert payments(lands_on_laundry({}, FULL_PAIR)) == [("bank", "Ben", 60), ("bank", "fund", 60)]
    assert payments(lands_on_laundry({}, {**FULL_PAIR, "chips": {"Laundry": 2}}))[0][2] == 30
    split = lands_on_laundry({"projects": ["Repair Shop"]}, {**FULL_PAIR, **LAUNDRY})
    assert payments(split)[0][2] == 30


def test_s24_the_managers_own_landing_pays_once_and_the_last_chip_nothing():
    assert payments(lands_on_laundry(FULL_PAIR)) == [("bank", "Ada", 30), ("bank", "fund", 30)]
    assert payments(lands_on_laundry(SPENDER, {**LAUNDRY, "chips": {"Laundry": 1}}), "payout") == []


def test_s25_passing_go_pays_everybody_and_everybody_gives():
    game = socialism({"square": 30}, {}, dice=[(5, "×2")])
    assert payments(game) == [
        ("bank", "Ada", 50),
        ("bank", "Ben", 50),
        ("Ada", "fund", 5),
        ("Ben", "fund", 5),
    ]


def test_s26_landing_counts_prisoners_are_paid_and_donations_are_chosen():
    game = socialism({"square": 29}, {"jail_tries": 0, "cash": 7, **PERSON}, dice=[THREE])
    for refused in (4, 58):
        with pytest.raises(InputError, match="from 5 to 57"):
            say(game, "donate", amount=refused)
    assert payments(say(game, "donate", amount=57), "donation") == [("Ada", "fund", 5), ("Ben", "fund", 57)]
    beyond = socialism({"square": 30, **SPENDER}, {}, dice=[THREE])
    assert payments(beyond)[-1] == ("Ada", "bank", 40) and payments(beyond, "subsidy") == []


@pytest.mark.parametrize(
    ("kept", "returned"), [("Get Out of Jail Free", "Grant"), ("Grant", "Get Out of Jail Free")]
)
def test_s27_only_one_card_is_kept(kept, returned):
    game = socialism({"card": "Get Out of Jail Free", **PERSON}, {}, dice=[THREE], chance=["Grant"])
    say(say(game, "roll"), "keep", CARDS.index(kept))
    assert ada(game)["card"] == kept and deck(game)[-1] == returned and fund(game) == 1848


@pytest.mark.parametrize(
    ("card", "change"), [("Burst Pipe", -50), ("Storm", -100), ("Flood", -200), ("Dues", 27)]
)
def test_s28_immediate_cards_act_at_once_and_leave_the_held_card(card, change):
    game = socialism({"card": "Levy", "cash": 7}, {"cash": 99}, dice=[THREE], chance=[card])
    assert (fund(game) - 1848, ada(game)["card"], deck(game)[-1]) == (change, "Levy", card)


def test_s28_each_held_card():
    ben = {"projects": ["Laundry"], "chips": {"Laundry": 1}, "cash": 30}
    assert player(plays("Volunteers", ben), "Ben")["projects"] == {"Laundry": ["Ben", "Ada"]}
    assert player(plays("Failed Inspection", ben), "Ben")["chips_placed"] == 0
    assert ada(plays("New Management", ben))["projects"]["Laundry"][0] == "Ben"
    assert payments(plays("Grant")) == [("fund", "Ada", 50)]
    assert payments(plays("Levy", ben)) == [("Ben", "fund", 30)]
    assert payments(plays("Fundraiser")) == [("bank", "fund", 50)]
    assert deck(plays("Grant"))[-1] == "Grant"


@pytest.mark.parametrize(
    "card", ["Volunteers", "Failed Inspection", "New Management", "Get Out of Jail Free"]
)
def test_s28_a_card_with_no_target_is_not_offered(card):
    assert plays(card, ada=PERSON).question.kind == "roll"


def test_s29_s30_the_shuttle_reaches_the_next_projects_and_skips_go():
    game = say(socialism({"square": 25, "cash": 99, **PERSON}, {}, dice=[THREE]), "roll")
    assert [answer.subject for answer in game.question.legal_answers()] == [29, 30, 1, 2, -1]
    say(game, "ride", 2)
    assert payments(game) == [("Ada", "bank", 50)] and game.question.kind == "manage"


@pytest.mark.parametrize("start", [0, 8])
def test_s30_free_parking_and_visiting_do_nothing(start):
    game = socialism({"square": start}, {}, dice=[TO_JAIL_SQUARE])
    assert kinds(game)[1:] == ["move"] and not ada(game)["in_jail"]


def test_s31_s32_go_to_jail_pays_nothing_and_ends_the_turn_even_on_a_double():
    game = socialism({"square": 20}, {}, dice=[(2, 2)])
    assert kinds(game)[1:] == ["move", "jailed"] and ada(game)["square"] == 8


@pytest.mark.parametrize(
    ("prisoner", "throw", "square", "fines"),
    [
        ({"jail_tries": 0}, (4, 4), 8, 0),
        ({"jail_tries": 1}, (6, 4), 14, 0),
        ({"jail_tries": 2}, (2, 2), 10, 1),
        ({"jail_tries": 0, **SPENDER}, (6, 2), 16, 1),
        ({"jail_tries": 0, "card": "Get Out of Jail Free"}, (6, 2), 16, 0),
    ],
)
def test_s32_the_ways_out_of_jail(prisoner, throw, square, fines):
    game = socialism(prisoner, {}, dice=[throw])
    assert (ada(game)["square"], ada(game)["in_jail"], ada(game)["card"]) == (square, square == 8, None)
    assert payments(game, "fine") == [("Ada", "bank", 50)] * fines


def test_s32_a_prisoner_still_bids():
    assert "Laundry" in player(lands_on_laundry({}, {"jail_tries": 0, **SPENDER}), "Ben")["projects"]


def test_s33_the_tenth_chip_wins_at_once():
    game = socialism({**SPENDER, **NEARLY_THERE}, {}, turns=9)
    assert game.end.summary()["winner"] == "Ada" and "move" not in kinds(game)


def test_s33_s34_an_empty_fund_means_that_everybody_loses():
    summary = socialism({}, {}, dice=[THREE], chance=["Flood"], rules={"fund": 150}, turns=9).end.summary()
    assert (summary["ending"], summary["winner"], summary["finished"], summary["fund"]) == (
        "fund empty",
        None,
        True,
        0,
    )


@pytest.mark.parametrize(("opening", "winner"), [(14, None), (15, None), (16, "Ada")])
def test_s35_a_tenth_chip_that_empties_the_fund_loses(opening, winner):
    game = socialism({**PERSON, **NEARLY_THERE}, {}, rules={"fund": opening})
    assert ("everybody loses" in game.question.choices()[0].label) == (winner is None)
    say(game, "chip", 5)
    assert (
        game.over and game.end.summary()["winner"] == winner and ada(game)["chips_placed"] == 9 + bool(winner)
    )


def test_s36_at_the_round_limit_nobody_wins():
    assert econ.scenario("socialism").rules.round_limit == 200
    summary = socialism({}, {}, dice=[TO_JAIL_SQUARE] * 2, rules={"round_limit": 1}, turns=9).end.summary()
    assert (summary["ending"], summary["winner"], summary["turns"]) == ("round limit", None, 2)


@pytest.mark.parametrize(("floor", "cash", "allowed"), [(1788, 0, True), (1789, 0, False), (5000, 60, True)])
def test_the_floor_bars_only_what_the_fund_would_pay_for(floor, cash, allowed):
    game = say(lands_on_laundry({"cash": cash, **PERSON}, rules={"fund_floor": floor}), "roll")
    assert bool(game.question.choices()[0].objection) != allowed


def test_the_floor_binds_grants_and_bids_but_not_emergencies_or_the_last_fine():
    rules = {"fund_floor": 1848}
    assert payments(plays("Grant", rules=rules)) == []
    assert kinds(lands_on_laundry({}, PERSON, rules=rules))[-1] == "unsold"
    assert fund(socialism({}, {}, dice=[THREE], chance=["Storm"], rules=rules)) == 1748
    assert fund(socialism({"jail_tries": 2}, {}, dice=[THREE], rules=rules)) == 1798


def test_a_minimum_donation_above_the_wage_takes_all_there_is():
    game = socialism({"square": 29}, {"cash": 99}, dice=[THREE], rules={"minimum_donation": 60})
    assert payments(game, "donation") == [("Ada", "fund", 50), ("Ben", "fund", 60)]


def test_the_prudent_bot_leaves_the_fund_a_thousand():
    managed = [
        bool(ada(lands_on_laundry({"bot": "prudent"}, rules={"fund": f}))["projects"]) for f in (1059, 1060)
    ]
    assert managed == [False, True]


def test_s18_a_bid_may_be_all_the_cash_that_a_player_has():
    game = lands_on_laundry({}, {"cash": 5, **SPENDER}, rules={"fund_floor": 1848})
    assert payments(game) == [("Ben", "bank", 5)]
