"""The rules of Monopoly Junior, J1 to J34."""

from functools import partial

import pytest

import econ
from econ.core.errors import InputError
from econ.core.parties import NOBODY
from econ.games.junior.board import BOARD, CARDS, PROPERTIES
from tests.positions import kinds, payments, player, position, say

junior = partial(position, game="junior")
PERSON = {"bot": "human"}
EVERYTHING = [BOARD[square].name for square in PROPERTIES]
ADVANCED = {"advanced": True}


def draws(*cards, ada=None, others=({},), **more):
    """Ada throws a 3 from Go, and draws these cards."""
    game = junior(ada or {}, *others, dice=[3], chance=list(cards), **more)
    return say(game, "roll") if game.question else game


def offered(game):
    return [answer.subject for answer in game.question.legal_answers()]


def deck(game):
    return [CARDS[card] for card in game.end.table.position.chance]


def winner(game):
    return game.end.summary()["winner"]


@pytest.mark.parametrize("players", [1, 5])
def test_j1_two_to_four_play(players):
    with pytest.raises(InputError, match="2 to 4"):
        econ.play({"game": "junior", "players": players})


def test_j2_the_board_and_the_twenty_cards():
    assert len(BOARD) == 24 and len(set(CARDS)) == 20
    prices = [0, 1, 1, 0, 1, 1, 0, 2, 2, 0, 2, 2, 0, 3, 3, 0, 3, 3, 0, 4, 4, 0, 5, 5]
    assert [square.price for square in BOARD] == prices
    assert all(BOARD[BOARD[each].twin].colour == BOARD[each].colour for each in PROPERTIES)


def test_j3_one_six_sided_die_and_no_shortage_of_notes_or_signs():
    throws = {
        e.number for seed in range(3) for e in econ.play("junior", seed=seed).events if e.kind == "move"
    }
    assert throws == {1, 2, 3, 4, 5, 6}
    game = junior({"cash": 90, "square": 23, "deeds": EVERYTHING[1:]}, {}, dice=[2])
    assert player(game, "Ada")["cash"] == 91 and len(player(game, "Ada")["deeds"]) == 16


def test_j4_all_start_on_go_with_the_deck_shuffled():
    first, second = (econ.play("junior", seed=seed, turns=0) for seed in (1, 2))
    assert [each["square"] for each in first.end.summary()["players"]] == [0] * 4
    assert deck(first) != deck(second) and sorted(deck(first)) == sorted(CARDS)


@pytest.mark.parametrize(("players", "cash"), [(2, 20), (3, 18), (4, 16)])
def test_j5_opening_cash_depends_on_the_number_playing(players, cash):
    game = econ.play("junior", players=players, turns=0)
    assert [each["cash"] for each in game.end.summary()["players"]] == [cash] * players


def test_j6_j7_seat_one_starts_and_turns_pass_leftwards():
    game = junior({}, {}, {}, dice=[6] * 4, turns=4)
    assert [event.who for event in game.events[1:]] == [0, 1, 2, 0]


def test_j8_a_turn_is_one_throw_forwards_even_of_a_six():
    game = junior({}, {}, dice=[6, 6])
    assert kinds(game) == ["opening", "move"] and player(game, "Ada")["square"] == 6


@pytest.mark.parametrize("throw", [1, 2])
def test_j9_reaching_or_crossing_go_pays(throw):
    assert payments(junior({"square": 23}, {}, dice=[throw]), "salary") == [("bank", "Ada", 2)]


def test_j10_salary_comes_before_the_square_and_with_card_moves():
    game = junior({"square": 23, "cash": 0}, {}, dice=[2])
    assert payments(game) == [("bank", "Ada", 2), ("Ada", "bank", 1)]
    assert payments(draws("Home")) == [("bank", "Ada", 2)]
    assert payments(draws("Windfall F")) == [("bank", "Ada", 2)]


def test_j11_buying_is_compulsory():
    game = say(junior({"square": 6, **PERSON}, {}, dice=[1]), "roll")
    assert game.question is None and payments(game) == [("Ada", "bank", 2)]
    assert list(player(game, "Ada")["deeds"]) == ["Gallery"]


def test_j12_rent_is_the_price_and_ones_own_square_is_free():
    assert payments(junior({"square": 12}, {"deeds": ["Puzzle Hall"]}, dice=[1])) == [("Ada", "Ben", 3)]
    assert payments(junior({"square": 12, "deeds": ["Puzzle Hall"]}, {}, dice=[1])) == []


def test_j13_a_pair_in_one_hand_doubles_the_rent():
    pair = ["Puzzle Hall", "Puppet Stage"]
    assert payments(junior({"square": 12}, {"deeds": pair}, dice=[1])) == [("Ada", "Ben", 6)]
    split = junior({"square": 12}, {"deeds": pair[:1]}, {"deeds": pair[1:]}, dice=[1])
    assert payments(split) == [("Ada", "Ben", 3)]


@pytest.mark.parametrize(
    ("card", "paid"),
    [("Dentist", ("Ada", "bank", 2)), ("Prize", ("bank", "Ada", 2)), ("Harbour Trip", ("Ada", "bank", 5))],
)
def test_j14_a_card_is_obeyed_and_goes_under_the_deck(card, paid):
    game = draws(card)
    assert payments(game) == [paid] and deck(game)[-1] == card


@pytest.mark.parametrize("start", [0, 6])
def test_j15_visiting_jail_and_free_parking_do_nothing(start):
    game = junior({"square": start}, {}, dice=[6])
    assert payments(game) == [] and not player(game, "Ada")["in_jail"]


def test_j16_go_to_jail_pays_no_salary():
    game = junior({"square": 17}, {}, dice=[1])
    assert (player(game, "Ada")["square"], player(game, "Ada")["in_jail"], payments(game)) == (6, True, [])


def test_j17_a_prisoner_collects_rent_then_pays_and_moves():
    game = junior({}, {"in_jail": True, "deeds": ["Snack Cart"]}, dice=[1, 6], turns=2)
    assert payments(game) == [("Ada", "Ben", 1), ("Ben", "bank", 1)]
    assert (player(game, "Ben")["square"], player(game, "Ben")["in_jail"]) == (12, False)


@pytest.mark.parametrize("prisoner", [{"jail_card": True}, {"cash": 0}])
def test_j18_the_card_or_an_empty_purse_frees_a_prisoner(prisoner):
    game = junior({"in_jail": True, **prisoner}, {}, dice=[6])
    assert payments(game) == [] and player(game, "Ada")["square"] == 12 and not game.over
    assert "Get Out of Jail Free" in deck(game)


def test_j19_held_cards_stay_out_and_chained_cards_go_under_in_order():
    game = draws("Leap 2", "Leap 3", "Get Out of Jail Free")
    assert deck(game)[-1] == "Leap 3" and len(deck(game)) == 18
    game = say(draws("Step or Draw", "Prize", ada=PERSON), "draw")
    assert deck(game)[-2:] == ["Step or Draw", "Prize"]


def test_j20_card_moves_are_resolved_as_after_a_throw():
    game = draws("Stroll", ada=PERSON, others=[{"deeds": ["Gallery"]}])
    assert offered(game) == [4, 5, 6, 7, 8]
    assert payments(say(game, "move", 7)) == [("Ada", "Ben", 2)]
    assert player(draws("Step or Draw"), "Ada")["deeds"] == {"Bakery": 0}


@pytest.mark.parametrize(
    ("letter", "squares"),
    [
        ("B", [10, 11]),
        ("C", [4, 5]),
        ("D", [13, 14]),
        ("E", [4, 5, 13, 14]),
        ("F", [1, 2, 16, 17]),
        ("G", [10, 11, 19, 20]),
        ("H", [7, 8, 22, 23]),
    ],
)
def test_j20_each_windfall_offers_its_own_squares(letter, squares):
    assert offered(draws(f"Windfall {letter}", ada=PERSON)) == squares


def test_j21_a_windfall_is_free_only_if_unowned():
    free = draws("Windfall A")
    assert payments(free) == [] and list(player(free, "Ada")["deeds"]) == ["Cycle Track"]
    assert payments(draws("Windfall A", others=[{"deeds": ["Cycle Track"]}])) == [("Ada", "Ben", 2)]


def test_j22_a_leap_passes_to_its_token_and_replaces_the_throw():
    game = junior({"deeds": ["Bakery"]}, PERSON, dice=[3], chance=["Leap 2", "Prize"], turns=2)
    assert offered(game) == [square for square in PROPERTIES if square != 4]
    say(game, "move", 23)
    assert payments(game) == [("bank", "Ada", 2), ("Ben", "bank", 5)] and deck(game)[-1] == "Leap 2"
    assert kinds(game).count("move") == 1


def test_j23_a_forced_sale_follows_the_jail_exit_and_may_be_a_whole_lap():
    game = junior({"leap": True, "in_jail": True}, {"deeds": EVERYTHING})
    assert payments(game) == [("Ada", "bank", 1), ("bank", "Ada", 2), ("Ada", "Ben", 1)]
    lap = say(junior({"leap": True, "square": 7, **PERSON}, {"deeds": EVERYTHING}), "move", 7)
    assert payments(lap) == [("bank", "Ada", 2), ("Ada", "Ben", 2)]
    assert list(player(lap, "Ada")["deeds"]) == ["Gallery"]


def test_j23_the_owner_of_everything_returns_the_leap_and_throws():
    game = junior({"leap": True, "deeds": EVERYTHING}, {}, dice=[6])
    assert kinds(game)[1:] == ["card_returned", "move"]


def test_j24_party_guests_pay_from_the_left_until_one_cannot():
    game = draws("Party", others=[{}, {"cash": 0}, {}])
    assert payments(game) == [("Ben", "Ada", 1)] and player(game, "Cleo")["bankrupt"]


@pytest.mark.parametrize(
    ("start", "owned", "unpaid"), [(12, ["Puzzle Hall"], "rent"), (12, [], "purchase"), (2, [], "card")]
)
def test_j25_rent_a_purchase_or_a_fee_can_end_the_game(start, owned, unpaid):
    game = junior({"square": start, "cash": 1}, {"deeds": owned}, dice=[1], chance=["Dentist"], turns=5)
    assert game.over and game.end.summary()["turns"] == 1 and game.end.table.outcome()["unpaid"] == unpaid


def test_j26_the_last_note_may_be_spent_and_only_a_debt_takes_what_is_left():
    assert not junior({"square": 12, "cash": 3}, {}, dice=[1]).over
    assert payments(junior({"square": 12, "cash": 2}, {}, dice=[1])) == []
    assert payments(junior({"square": 12, "cash": 2}, {"deeds": ["Puzzle Hall"]}, dice=[1])) == [
        ("Ada", "Ben", 2)
    ]


def ends_with(*others):
    return junior({"square": 21, "cash": 4}, *others, dice=[1])


def test_j27_cash_alone_decides_among_the_others():
    assert winner(ends_with({"cash": 2, "deeds": ["Harbour"]}, {"cash": 3})) == "Cleo"


def test_j28_property_breaks_a_tie():
    assert winner(ends_with({"cash": 3}, {"cash": 3, "deeds": ["Bakery"]})) == "Cleo"


def test_j29_only_the_tied_are_compared_at_listed_prices_and_may_share():
    pair, single = {"cash": 3, "deeds": ["Bakery", "Fruit Stall"]}, {"cash": 3, "deeds": ["Gallery"]}
    assert winner(ends_with(pair, single, {"cash": 2, "deeds": ["Harbour"]})) == "Ben and Cleo"


def test_j30_at_the_round_limit_everybody_is_scored():
    assert econ.scenario("junior").rules.round_limit == 300
    summary = junior({}, {"cash": 21}, dice=[6, 6], rules={"round_limit": 1}, turns=9).end.summary()
    assert (summary["ending"], summary["winner"], summary["finished"]) == ("round limit", "Ben", False)


def test_j31_property_goes_to_the_creditor_or_back_on_sale():
    debtor = {"cash": 0, "deeds": ["Harbour"]}
    game = junior({"square": 12, **debtor}, {"deeds": ["Puzzle Hall"]}, dice=[1], rules=ADVANCED)
    assert "Harbour" in player(game, "Ben")["deeds"] and not game.over
    assert draws("Dentist", ada=debtor, rules=ADVANCED).end.table.position.owner[23] == NOBODY
    assert draws("Dentist", ada=debtor).over


def test_j32_a_debtor_who_still_cannot_settle_is_bankrupt():
    game = draws("Dentist", ada={"cash": 0, "deeds": ["Bakery"]}, rules=ADVANCED)
    assert winner(game) == "Ben" and player(game, "Ada")["deeds"] == {}


def test_j33_cash_goes_first_then_chosen_properties_with_no_change():
    debtor = {"square": 12, "cash": 1, "deeds": ["Bakery", "Gallery", "Harbour"], **PERSON}
    game = junior(debtor, {"deeds": ["Puzzle Hall"]}, dice=[1], rules=ADVANCED)
    say(say(say(game, "roll"), "give", 4), "give", 23)
    assert payments(game) == [("Ada", "Ben", 1)] and list(player(game, "Ada")["deeds"]) == ["Gallery"]


def test_j34_an_unaffordable_purchase_still_ends_the_advanced_game():
    game = junior({"square": 12, "cash": 2, "deeds": ["Harbour"]}, {}, dice=[1], rules=ADVANCED)
    assert winner(game) == "Ben" and list(player(game, "Ada")["deeds"]) == ["Harbour"]


def test_the_canny_bot_completes_a_pair_and_shuns_what_it_cannot_afford():
    pairing = draws("Windfall E", ada={"bot": "canny", "deeds": ["Puzzle Hall"]})
    assert player(pairing, "Ada")["square"] == 14
    assert player(junior({"bot": "canny", "leap": True, "cash": 2}, {}), "Ada")["square"] == 7
