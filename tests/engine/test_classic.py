"""M1–M14, each from an arranged position with supplied dice."""

from functools import partial

import pytest

import econ
from econ import InputError
from econ.games.property.board import DEED_SQUARES, mask_of
from econ.games.property.cards import CARDS, new_deck
from tests.positions import kinds, payments, player, position, say

classic = partial(position, game="classic")
PERSON = {"bot": "human"}
BROWNS = ("Old Kent Road", "Whitechapel Road")
ORANGES = ("Bow Street", "Marlborough Street", "Vine Street")
REDS = ("Strand", "Fleet Street", "Trafalgar Square")
YELLOWS = ("Leicester Square", "Coventry Street", "Piccadilly")
GREENS = ("Regent Street", "Oxford Street", "Bond Street")
PINKS = ("Pall Mall", "Whitehall", "Northumberland Avenue")
BLUES = ("Park Lane", "Mayfair")
STATIONS = (
    "King's Cross Station",
    "Marylebone Station",
    "Fenchurch Street Station",
    "Liverpool Street Station",
)


def built(houses, *groups):
    return {name: houses for group in groups for name in group}


def on(game, verb, name):
    return say(game, verb, DEED_SQUARES[name])


def trade(game, other, cash=0, deeds=(), cards=0):
    return say(game, "trade", other, cash, (mask_of([DEED_SQUARES[name] for name in deeds]), cards, 0))


def test_m1_players_start_on_go_with_1500_and_the_bank_never_runs_out():
    game = classic({}, {}, turns=0)
    assert [(each["cash"], each["square"]) for each in game.end.summary()["players"]] == [(1500, 0)] * 2
    rich = classic({"square": 37}, {}, dice=[(1, 2)], rules={"salary": 1_000_000})
    assert player(rich, "Ada")["cash"] == 1_001_500


@pytest.mark.parametrize("players", [1, 9])
def test_m1_two_to_eight_play(players):
    with pytest.raises(InputError, match="2 to 8"):
        econ.play("classic", players=players)


def test_m2_a_double_earns_another_roll():
    assert player(classic({}, {}, dice=[(3, 3), (1, 2)]), "Ada")["square"] == 9


def test_m2_the_third_double_goes_to_jail_without_moving():
    game = classic({"square": 20}, {}, dice=[(2, 2), (1, 1), (6, 6)])
    assert player(game, "Ada")["in_jail"]
    assert kinds(game).count("move") == 2


def test_m2_going_to_jail_ends_the_turn_even_on_a_double():
    game = classic({"square": 26}, {}, dice=[(2, 2), (1, 2)], turns=2)
    assert (player(game, "Ada")["square"], player(game, "Ben")["square"]) == (10, 3)
    assert payments(game) == []


@pytest.mark.parametrize("start", [37, 38])
def test_m3_landing_on_or_passing_go_pays_once(start):
    assert payments(classic({"square": start}, {}, dice=[(1, 2)])) == [("bank", "Ada", 200)]


def test_m3_a_card_past_go_pays_the_salary_and_then_the_rent():
    game = classic(
        {"square": 33}, {"deeds": ["Trafalgar Square"]}, dice=[(1, 2)], chance=["To Trafalgar Square"]
    )
    assert payments(game) == [("bank", "Ada", 200), ("Ada", "Ben", 20)]


@pytest.mark.parametrize(("card", "square"), [("Back to Old Kent Road", 1), ("Sent to jail", 10)])
def test_m3_moving_backward_or_to_jail_pays_nothing(card, square):
    game = classic({"square": 30}, {}, dice=[(1, 2)], community_chest=[card])
    assert (player(game, "Ada")["square"], payments(game)) == (square, [])


def test_m4_an_unowned_deed_is_bought_at_its_price():
    game = say(say(classic(PERSON, {}, dice=[(1, 2)]), "roll"), "yes")
    assert payments(game) == [("Ada", "bank", 60)]
    assert player(game, "Ada")["deeds"] == {"Whitechapel Road": 0}


def test_m4_a_declined_deed_is_auctioned_among_all_including_the_decliner():
    game = say(say(classic(PERSON, PERSON, {}, dice=[(1, 2)]), "roll"), "no")
    say(say(game, "bid", amount=5), "bid", amount=6)
    for amount in (6, 1501):
        with pytest.raises(InputError, match="from 7 to 1,500"):
            say(game, "bid", amount=amount)
    say(say(game, "bid", amount=9), "pass")
    assert payments(game) == [("Ada", "bank", 9)]


def test_m4_with_no_bids_or_no_auctions_the_deed_stays_unowned():
    assert "unsold" in kinds(classic({}, {}, dice=[(1, 2)]))
    game = classic({}, {"bot": "lively"}, dice=[(1, 2)], rules={"auctions": False})
    assert player(game, "Ben")["deeds"] == {}


@pytest.mark.parametrize(
    ("owner", "rent"),
    [
        ({"deeds": ["Whitechapel Road"]}, 4),
        ({"deeds": BROWNS}, 8),
        ({"deeds": BROWNS, "mortgaged": ["Old Kent Road"]}, 8),
        ({"deeds": BROWNS, "mortgaged": ["Whitechapel Road"]}, 0),
        ({"deeds": {"Old Kent Road": 1, "Whitechapel Road": 0}}, 8),
        ({"deeds": built(2, BROWNS), "jail_tries": 0}, 60),
        ({"deeds": built(5, BROWNS)}, 450),
    ],
)
def test_m5_street_rent(owner, rent):
    assert player(classic({}, owner, dice=[(1, 2)]), "Ada")["cash"] == 1500 - rent


@pytest.mark.parametrize(("owned", "rent"), [(1, 25), (2, 50), (3, 100), (4, 200)])
def test_m6_station_rent_counts_mortgaged_stations(owned, rent):
    game = classic({}, {"deeds": STATIONS[:owned], "mortgaged": STATIONS[1:owned]}, dice=[(2, 3)])
    assert payments(game) == [("Ada", "Ben", rent)]


@pytest.mark.parametrize(
    ("deeds", "rent"), [(["Electric Company"], 28), (["Electric Company", "Water Works"], 70)]
)
def test_m6_utility_rent_multiplies_the_roll(deeds, rent):
    assert payments(classic({"square": 5}, {"deeds": deeds}, dice=[(3, 4)])) == [("Ada", "Ben", rent)]


@pytest.mark.parametrize(("start", "paid"), [(1, 200), (35, 100), (17, 0)])
def test_m7_taxes_and_free_parking(start, paid):
    assert player(classic({"square": start}, {}, dice=[(1, 2)]), "Ada")["cash"] == 1500 - paid


def test_m7_the_jackpot_gathers_taxes_and_fines():
    game = classic(
        {"square": 1}, {"square": 4}, {"square": 17},
        dice=[(1, 2)] * 3, chance=["Speed fine"], rules={"jackpot": True}, turns=3,
    )  # fmt: skip
    assert payments(game)[-1] == ("jackpot", "Cleo", 215)


def test_m8_a_used_card_goes_to_the_bottom_of_a_deck_shuffled_once():
    game = classic({"square": 4}, {}, dice=[(1, 2)], seed=1)
    before, after = game.at(0).table.position.chance, game.at("card").table.position.chance
    assert before != sorted(before)
    assert after == [*before[1:], before[0]]


@pytest.mark.parametrize("us_cards", [False, True])
def test_m8_each_deck_has_sixteen_cards_and_one_jail_card(us_cards):
    for deck in (0, 1):
        labels = [CARDS[card].label for card in new_deck(deck, us_cards)]
        assert (len(labels), labels.count("Jail release card")) == (16, 1)


def test_m8_a_jail_card_stays_with_its_holder_until_used():
    game = classic(PERSON | {"square": 3}, {}, dice=[(2, 2), (1, 2)], chance=["Jail release card"])
    assert len(say(game, "roll").end.table.position.chance) == 15
    game = say(classic(PERSON | {"jail_tries": 0, "jail_cards": 1}, {}, dice=[(4, 6)]), "use_card")
    assert (player(game, "Ada")["square"], payments(game)) == (20, [])
    assert CARDS[game.end.table.position.chance[-1]].label == "Jail release card"


def test_m8_going_back_three_squares_can_draw_a_second_card():
    game = classic(
        {"square": 33}, {}, dice=[(1, 2)], chance=["Three squares back"], community_chest=["Inheritance"]
    )
    assert (player(game, "Ada")["square"], payments(game)) == (33, [("bank", "Ada", 100)])


def test_m8_repairs_charge_houses_and_hotels_apart():
    ada = {"square": 4, "deeds": {"Old Kent Road": 4, "Whitechapel Road": 5}}
    assert payments(classic(ada, {}, dice=[(1, 2)], chance=["Road works levy"])) == [("Ada", "bank", 275)]


def test_m8_the_birthday_card_is_paid_only_by_those_still_in():
    game = classic(
        {"square": 1, "cash": 0},
        {"square": 14},
        {},
        {},
        dice=[(1, 2)] * 2,
        community_chest=["Birthday gifts"],
        turns=2,
    )
    assert payments(game) == [("Cleo", "Ben", 10), ("Dev", "Ben", 10)]


def test_m8_a_player_may_draw_a_chance_instead_of_paying_the_fine():
    cards = {"community_chest": ["Small fine or draw a Chance"], "chance": ["Dividend"], "dice": [(1, 2)]}
    assert payments(classic({"square": 14}, {}, **cards)) == [("Ada", "bank", 10)]
    assert payments(say(say(classic(PERSON | {"square": 14}, {}, **cards), "roll"), "no")) == [
        ("bank", "Ada", 50)
    ]


@pytest.mark.parametrize(
    ("card", "paid"),
    [("To the nearest station", 50), ("To the nearest utility", 110), ("Elected to the chair", 50)],
)
def test_m8_the_us_cards(card, paid):
    ben = {"deeds": ["Marylebone Station", "Electric Company"]}
    game = classic({"square": 4}, ben, dice=[(1, 2), (5, 6)], chance=[card], rules={"us_cards": True})
    assert payments(game) == [("Ada", "Ben", paid)]


def test_m9_a_prisoner_who_pays_rolls_as_usual():
    game = say(classic(PERSON | {"jail_tries": 1}, {}, dice=[(5, 5)]), "pay_fine")
    assert payments(game) == [("Ada", "bank", 50)]
    assert game.question.kind == "roll"


def test_m9_a_double_frees_and_moves_but_earns_no_further_roll():
    game = classic({"jail_tries": 0}, {}, dice=[(5, 5), (1, 2)])
    assert (player(game, "Ada")["square"], player(game, "Ada")["in_jail"], payments(game)) == (20, False, [])


def test_m9_after_the_third_failure_he_pays_and_moves_by_that_roll():
    assert player(classic({"jail_tries": 1}, {}, dice=[(4, 6)]), "Ada")["in_jail"]
    game = classic({"jail_tries": 2}, {}, dice=[(4, 6)])
    assert (player(game, "Ada")["square"], payments(game)) == (20, [("Ada", "bank", 50)])


@pytest.mark.parametrize(
    ("ada", "square", "reason"),
    [
        ({"deeds": STATIONS[:2]}, STATIONS[0], "Only streets"),
        ({"deeds": ORANGES[:2]}, "Bow Street", "whole colour set"),
        ({"deeds": BROWNS, "mortgaged": ["Old Kent Road"]}, "Whitechapel Road", "mortgaged"),
        ({"deeds": {"Old Kent Road": 1, "Whitechapel Road": 0}}, "Old Kent Road", "evenly"),
        ({"deeds": built(5, BROWNS)}, "Old Kent Road", "already has a hotel"),
        ({"deeds": BROWNS, "cash": 49}, "Old Kent Road", "would need £50"),
    ],
)
def test_m10_building_is_refused(ada, square, reason):
    with pytest.raises(InputError, match=reason):
        on(classic(PERSON | ada, {}), "build", square)


def test_m10_a_hotel_replaces_four_houses():
    game = classic(PERSON | {"cash": 500, "deeds": built(4, ORANGES) | {"Bow Street": 5}}, {})
    on(on(game, "build", "Marlborough Street"), "build", "Vine Street")
    assert player(game, "Ada")["cash"] == 300
    assert (game.at(0).table.position.houses_out, game.end.table.position.houses_out) == (8, 0)


def test_m10_the_33rd_house_waits_until_one_returns():
    game = classic(PERSON | {"deeds": built(4, ORANGES, REDS, BROWNS) | built(0, BLUES)}, {})
    with pytest.raises(InputError, match="No houses are left"):
        on(game, "build", "Mayfair")
    on(on(game, "sell_building", "Strand"), "build", "Mayfair")
    assert payments(game) == [("bank", "Ada", 75), ("Ada", "bank", 200)]


def test_m10_the_13th_hotel_waits_until_one_returns():
    game = classic(PERSON | {"deeds": built(5, ORANGES, REDS, YELLOWS, GREENS) | built(4, BLUES)}, {})
    with pytest.raises(InputError, match="No hotels are left"):
        on(game, "build", "Mayfair")
    assert player(on(on(game, "sell_building", "Strand"), "build", "Mayfair"), "Ada")["deeds"]["Mayfair"] == 5


def test_m10_buildings_come_down_evenly():
    with pytest.raises(InputError, match="evenly"):
        on(
            classic(PERSON | {"deeds": {"Old Kent Road": 1, "Whitechapel Road": 2}}, {}),
            "sell_building",
            BROWNS[0],
        )


def test_m10_in_a_shortage_a_set_of_hotels_is_sold_down_to_what_the_supply_allows():
    ben = {"deeds": built(4, ORANGES, REDS) | {"Park Lane": 3, "Mayfair": 2}}
    game = on(classic(PERSON | {"deeds": built(5, PINKS)}, ben), "sell_building", "Pall Mall")
    assert player(game, "Ada")["deeds"] == built(1, PINKS)
    assert payments(game) == [("bank", "Ada", 600)]


def test_m11_a_mortgage_pays_half_and_is_redeemed_with_a_tenth_rounded_up():
    game = on(on(classic(PERSON | {"deeds": BLUES}, {}), "mortgage", "Park Lane"), "redeem", "Park Lane")
    assert payments(game) == [("bank", "Ada", 175), ("Ada", "bank", 193)]


def test_m11_mortgaging_redeeming_and_mortgaging_again_leaves_two_deeds_and_no_building():
    game = classic(PERSON | {"deeds": BROWNS}, {})
    for verb in ("mortgage", "redeem", "mortgage"):
        on(game, verb, "Old Kent Road")
    assert player(game, "Ada")["deeds"] == built(0, BROWNS)
    with pytest.raises(InputError, match="mortgaged"):
        on(game, "build", "Whitechapel Road")


def test_m11_and_m12_a_set_with_buildings_is_neither_mortgaged_nor_traded():
    game = classic(PERSON | {"deeds": {"Old Kent Road": 0, "Whitechapel Road": 1}}, PERSON)
    with pytest.raises(InputError, match="sold first"):
        on(game, "mortgage", "Old Kent Road")
    with pytest.raises(InputError, match="sold first"):
        trade(game, 1, -10, ["Old Kent Road"])


def test_m11_the_receiver_of_a_mortgaged_deed_pays_the_tenth_and_may_redeem_for_the_principal():
    game = classic(PERSON | {"deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}, PERSON)
    say(say(trade(game, 1, -50, ["Mayfair"]), "yes"), "yes")
    assert payments(game) == [("Ben", "Ada", 50), ("Ben", "bank", 20), ("Ben", "bank", 200)]
    assert player(game, "Ben")["mortgaged"] == []


def test_m12_a_trade_needs_both_to_agree():
    game = classic(PERSON | {"deeds": ["Mayfair"], "jail_cards": 1}, PERSON | {"deeds": ["Strand"]})
    say(trade(game, 1, 100, ["Mayfair", "Strand"], cards=1), "no")
    assert (payments(game), list(player(game, "Ada")["deeds"])) == ([], ["Mayfair"])
    say(trade(game, 1, 100, ["Mayfair", "Strand"], cards=1), "yes")
    assert (payments(game), list(player(game, "Ada")["deeds"])) == ([("Ada", "Ben", 100)], ["Strand"])
    assert game.end.table.position.card_holder[0] == 1


def test_m13_a_debtor_sells_buildings_and_then_mortgages_until_he_can_pay():
    ada = {"square": 1, "cash": 100, "deeds": built(1, BROWNS) | {"Mayfair": 0}}
    game = classic(ada, {}, dice=[(1, 2)])
    assert [amount for _, _, amount in payments(game)] == [25, 25, 30, 30, 200]
    assert player(game, "Ada")["mortgaged"] == list(BROWNS)


def test_m13_and_m14_a_player_ruined_on_an_extra_roll_is_out_once_and_the_other_wins():
    game = classic({"cash": 10, "square": 8}, {"deeds": built(5, PINKS)}, dice=[(1, 1), (2, 2)], turns=None)
    assert payments(game) == [("Ada", "Ben", 10)]
    assert kinds(game).count("bankrupt") == 1
    assert (game.end.summary()["winner"], game.end.summary()["finished"]) == ("Ben", True)


def test_m13_a_creditor_player_gets_everything_with_buildings_sold_first():
    ada = PERSON | {
        "cash": 10,
        "square": 8,
        "deeds": built(1, BROWNS) | {"Mayfair": 0},
        "mortgaged": ["Mayfair"],
    }
    game = classic(ada | {"jail_cards": 1}, {"deeds": built(5, PINKS)}, {}, dice=[(1, 2)])
    say(say(game, "roll"), "give_up")
    assert payments(game)[2:] == [("Ada", "Ben", 60), ("Ben", "bank", 20)]
    assert player(game, "Ben")["deeds"] == built(0, BROWNS) | built(5, PINKS) | {"Mayfair": 0}
    assert game.end.table.position.card_holder[0] == 1


def test_m13_the_bank_auctions_a_bankrupts_deeds_free_of_mortgages():
    ada = {"cash": 0, "square": 1, "deeds": ["Mayfair"], "mortgaged": ["Mayfair"], "jail_cards": 1}
    game = say(classic(ada, PERSON, {}, dice=[(1, 2)]), "bid", amount=7)
    assert (player(game, "Ben")["deeds"], player(game, "Ben")["mortgaged"]) == ({"Mayfair": 0}, [])
    assert len(game.end.table.position.chance) == 16


def test_m14_at_the_round_limit_the_game_is_unfinished_and_ranked():
    game = classic({}, {"deeds": ["Mayfair"]}, dice=[(4, 6)] * 2, rules={"round_limit": 1}, turns=None)
    summary = game.end.summary()
    assert (summary["finished"], summary["winner"], summary["turns"]) == (False, None, 2)
    assert "Ben £1,900, Ada £1,500" in game.end.sentence


# Boundaries, and conditions that are easily dropped.


def test_m4_a_player_may_bid_his_last_pound():
    game = say(say(classic(PERSON, PERSON | {"cash": 6}, dice=[(1, 2)]), "roll"), "no")
    say(say(say(game, "bid", amount=5), "bid", amount=6), "pass")
    assert payments(game) == [("Ben", "bank", 6)]


def test_m8_repairs_ignore_the_buildings_of_others():
    ada, ben = {"square": 4, "deeds": built(1, BROWNS)}, {"deeds": built(5, BLUES)}
    assert payments(classic(ada, ben, dice=[(1, 2)], chance=["Road works levy"])) == [("Ada", "bank", 80)]


def test_m10_in_a_shortage_the_sets_own_houses_are_shared_out():
    ada = PERSON | {"deeds": built(4, PINKS) | {"Pall Mall": 5}}
    game = on(classic(ada, {"deeds": built(4, ORANGES, REDS)}), "sell_building", "Pall Mall")
    assert (player(game, "Ada")["deeds"], payments(game)) == (built(2, PINKS), [("bank", "Ada", 350)])


def test_m11_and_m12_a_buyer_must_have_both_the_price_and_the_tenth():
    game = classic(PERSON | {"deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}, PERSON | {"cash": 70})
    with pytest.raises(InputError, match="Ben would need £71"):
        trade(game, 1, -51, ["Mayfair"])
    assert player(say(trade(game, 1, -50, ["Mayfair"]), "yes"), "Ben")["cash"] == 0


def test_m11_the_receiver_may_redeem_with_his_last_pound():
    game = classic(PERSON | {"deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}, PERSON | {"cash": 220})
    say(say(trade(game, 1, 0, ["Mayfair"]), "yes"), "yes")
    assert (player(game, "Ben")["cash"], player(game, "Ben")["mortgaged"]) == (0, [])


def test_m13_with_no_auctions_a_bankrupts_deeds_are_left_unowned():
    ada = {"cash": 0, "square": 1, "deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}
    game = classic(ada, {"bot": "lively"}, {}, dice=[(1, 2)], rules={"auctions": False})
    assert (player(game, "Ada")["bankrupt"], player(game, "Ben")["deeds"]) == (True, {})


def test_m14_the_winner_is_not_ruined_by_the_tenth_on_what_he_inherits():
    ada = {"cash": 0, "deeds": ["Mayfair"], "mortgaged": ["Mayfair"]}
    game = classic(ada, {"cash": 0, "deeds": ["Whitechapel Road"]}, dice=[(1, 2)])
    assert (game.end.summary()["winner"], payments(game)) == ("Ben", [])


def test_the_passive_bot_sells_from_the_lowest_legal_square_and_stops_once_covered():
    deeds = {"Old Kent Road": 1, "Whitechapel Road": 2} | built(1, BLUES)
    game = classic({"square": 1, "cash": 25, "deeds": deeds}, {}, dice=[(1, 2)])
    assert [game.events[step].subject for step in game.steps("building_sale")] == [3, 1, 3, 37]


def test_the_passive_bot_keeps_its_jail_card_and_tries_for_a_double():
    game = classic({"jail_tries": 0, "jail_cards": 1}, {}, dice=[(4, 6)])
    assert (player(game, "Ada")["in_jail"], game.end.table.position.card_holder[0]) == (True, 0)
