"""The rules of Free Parking, F1 to F34."""

import gc
from collections import Counter

import pytest

import econ
from econ.core.errors import InputError
from econ.core.table import Table
from econ.games.free_parking.bot import ParkingBot
from econ.games.free_parking.cards import CARDS, SECOND_CHANCES
from tests.positions import kinds, payments, player, position, say

PERSON, GREEDY = {"bot": "human"}, {"bot": "greedy"}
OFFICER, TALK, FEED = "Officer Jones", "Talk Your Way Out of It", "Feed the Meter 20"
HOUSE_RULE = {"universal_officer": True}
EXPOSED = {"scored": [10, 40]}
WARDEN = {"hand": [OFFICER], **GREEDY}


def parking(*players, deck=(), **more):
    """Hands are empty unless given, and what is drawn after `deck` is Feed the Meter."""
    seats = [{"hand": [], **each} for each in players]
    return position(
        *seats, game="free_parking", deck=[*deck, *[FEED] * 6, *["Feed the Meter 30"] * 6], **more
    )


def plays(card, ada=None, *others, target=(), **more):
    """Ada, a person, draws and plays a card, and is then asked about a Second Chance."""
    game = parking({**PERSON, **(ada or {})}, *(others or [{}]), deck=[card], **more)
    return say(say(game, "draw"), "play", CARDS.index(card), details=target)


def risks(card, ada=None, ben=None, **more):
    """Ada adds 20 minutes to her meter, and takes this Second Chance."""
    return say(plays(FEED, ada, ben or {}, second_chance=[card], **more), "yes")


def of(game, key):
    return [each[key] for each in game.end.summary()["players"]]


def cards(game):
    return game.end.table.position


def test_f1_two_to_four_play_for_two_hundred_points():
    with pytest.raises(InputError, match="2 to 4"):
        econ.play("free_parking", players=5)
    assert not plays("10 points", {"scored": [60, 60, 60], "meter": 60}).over
    assert plays("20 points", {"scored": [60, 60, 60], "meter": 60}).end.summary()["winner"] == "Ada"


def test_f2_f3_f4_five_cards_each_and_every_meter_in_violation():
    game, other = (econ.play("free_parking", seed=seed, turns=0) for seed in (1, 2))
    assert (of(game, "meter"), of(game, "cards_in_hand"), of(game, "in_violation")) == (
        [0] * 4,
        [5] * 4,
        [True] * 4,
    )
    assert cards(game).deck != cards(other).deck and cards(game).second_chances != cards(other).second_chances
    counts = Counter(cards(game).deck + [card for hand in cards(game).hands for card in hand])
    assert [counts[card] for card in range(len(CARDS))] == [6, 8, 8, 6, 4, 4, 10, 10, 10, 8, 4, 4, 4, 4]


def test_f5_seat_one_starts_and_turns_pass_leftwards():
    game = parking({}, {}, {}, turns=4)
    assert [event.who for event in game.events if event.kind == "draw"] == [0, 1, 2, 0]


def test_f5_a_bot_is_handed_nothing_that_leads_to_the_table():
    handed = []

    class Spy(ParkingBot):
        def sit_at(self, table):
            handed.append(table)

        def answer(self, question):
            handed.append(question)
            return super().answer(question)

    econ.play("free_parking", bots={"Ben": Spy}, turns=12)
    assert len(handed) > 5
    seen = set()
    while handed:
        thing = handed.pop()
        assert not isinstance(thing, Table) and not hasattr(thing, "hands")
        if id(thing) not in seen and not isinstance(thing, type):
            seen.add(id(thing))
            handed += gc.get_referents(thing)


def test_f5_what_is_told_and_summed_up_does_not_depend_on_hidden_cards():
    def public(hidden):
        game = parking({"hand": [hidden], **PERSON}, {"hand": [hidden]}, deck=[hidden])
        say(game, "draw")
        return [event.sentence for event in game.events], game.question.prompt(), game.end.summary()

    assert public("60 points") == public("Free Parking")


def test_f6_draw_to_six_and_play_one():
    game = parking({"hand": ["10 points", "20 points"]}, {})
    assert game.events[1].number == 4 and of(game, "cards_in_hand")[0] == 5 and of(game, "meter")[0] == 20


@pytest.mark.parametrize("held", [3, 5])
def test_f7_f8_an_exchange_swaps_exactly_three_and_plays_nothing(held):
    game = say(parking({"hand": ["10 points"] * held, "meter": 60, **PERSON}, {}), "exchange")
    for _ in range(3):
        say(game, "discard", CARDS.index("10 points"))
    assert [CARDS[card] for card in cards(game).hands[0]] == ["10 points"] * (held - 3) + [FEED] * 3
    assert of(game, "points")[0] == 0 and game.question.kind == "second_chance"


def test_f8_an_exchange_needs_three_cards():
    with pytest.raises(InputError, match="needs 3"):
        say(parking({"hand": ["10 points"] * 2, **PERSON}, {}), "exchange")


def test_f9_a_card_must_be_played_even_to_no_effect_or_else_discarded():
    game = say(parking({"meter": 60, **PERSON}, {}), "draw")
    assert [answer.verb for answer in game.question.legal_answers()] == ["play"]
    stuck = parking({"hand": ["20 points"] * 5}, {}, deck=[TALK])
    assert kinds(stuck)[1:] == ["draw", "discard"] and of(stuck, "cards_in_hand")[0] == 5


def test_f10_f11_one_second_chance_may_end_the_turn():
    assert "card" not in kinds(say(plays(FEED), "no"))
    game = risks("Spare Coins")
    assert kinds(game)[-2:] == ["card", "minutes_gained"] and game.question is None


def test_f12_played_cards_are_discarded_and_each_deck_is_rebuilt_from_its_own():
    assert [CARDS[card] for card in cards(plays(FEED)).discards] == [FEED]
    game = position(*[{"bot": "gambler"}] * 4, game="free_parking", rules={"winning_points": 1000}, turns=80)
    rebuilt = [game.at(step).table.position for step in game.steps("reshuffle")]
    assert any(len(each.second_chances) == 32 and each.discards for each in rebuilt)
    assert any(len(each.deck) > 20 and not each.discards for each in rebuilt)


def test_f13_a_point_card_stays_on_the_table_and_costs_its_points():
    game = plays("40 points", {"meter": 50, "scored": [10]})
    assert (of(game, "scored")[0], of(game, "points")[0], of(game, "meter")[0]) == ([10, 40], 50, 10)


def test_f14_the_meter_must_cover_the_card_and_may_be_emptied():
    with pytest.raises(InputError, match="too little time"):
        plays("40 points", {"meter": 30})
    assert of(plays("40 points", {"meter": 40}), "in_violation")[0]


@pytest.mark.parametrize("minutes", [20, 30, 40, 60])
def test_f15_feeding_the_meter(minutes):
    assert of(plays(f"Feed the Meter {minutes}"), "meter")[0] == minutes


def test_f16_the_meter_stops_at_sixty():
    game = plays("Feed the Meter 40", {"meter": 30})
    assert of(game, "meter")[0] == 60 and payments(game, "overflow") == [("Ada", "pile", 10)]


def test_f17_free_parking_shields_and_then_pays_for_a_point_card():
    assert of(plays("Free Parking"), "free_parking") == [True, False]
    assert "officer" not in kinds(parking(WARDEN, {"free_parking": True, **EXPOSED}))
    game = plays("60 points", {"free_parking": True, "meter": 10})
    assert (of(game, "points")[0], of(game, "meter")[0]) == (60, 10)


def test_f18_the_shield_ends_as_the_turn_opens_and_the_free_card_can_be_forfeited():
    assert kinds(parking({"free_parking": True, **EXPOSED}, WARDEN))[1:3] == ["free_parking_ends", "officer"]
    game = say(say(plays(FEED, {"free_parking": True, "hand": ["60 points"]}, turns=3), "no"), "draw")
    with pytest.raises(InputError, match="too little time"):
        say(game, "play", CARDS.index("60 points"))


def test_f18_f19_time_expires_empties_one_chosen_meter_shielded_or_not():
    game = plays(
        "Time Expires", {"meter": 10}, {"meter": 20}, {"meter": 30, "free_parking": True}, target=[2]
    )
    assert of(game, "meter") == [10, 20, 0]


def test_f20_reactions_come_out_of_turn_and_leave_the_turns_play():
    assert kinds(parking(WARDEN, EXPOSED))[1:] == ["officer", "fine", "draw", "feed"]
    game = parking(EXPOSED, {"hand": [OFFICER], **PERSON})
    assert (game.question.kind, game.question.seat, game.waiting_at.state.seat) == ("officer", 1, 0)
    with pytest.raises(InputError, match="reaction"):
        plays(OFFICER)


def test_f21_f22_the_player_caught_chooses_the_card_to_lose():
    game = say(parking(WARDEN, {**EXPOSED, **PERSON}), "give", CARDS.index("40 points"))
    assert of(game, "scored")[1] == [10]
    assert of(parking(WARDEN, EXPOSED, rules={"officer_takes": "highest"}), "scored")[1] == [10]


def test_f23_only_an_opponent_with_an_empty_meter_and_points_is_caught_but_may_be_caught_twice():
    assert "officer" not in kinds(parking({**WARDEN, **EXPOSED}, {}, {"meter": 10, **EXPOSED}))
    assert of(parking({**WARDEN, "hand": [OFFICER] * 2}, EXPOSED), "points")[1] == 0


def test_f24_f25_talking_cancels_the_officer_and_spends_both_cards():
    game = parking({**WARDEN, "hand": [OFFICER, TALK]}, {"hand": [TALK], **EXPOSED, **GREEDY})
    assert of(game, "points")[1] == 50 and [CARDS[card] for card in cards(game).discards[:2]] == [
        OFFICER,
        TALK,
    ]
    assert kinds(game).count("talk") == 1


def test_f25_talking_cancels_time_expires():
    game = plays("Time Expires", {}, {"meter": 30, "hand": [TALK], **GREEDY}, target=[1])
    assert of(game, "meter")[1] == 30


@pytest.mark.parametrize(
    ("card", "asked"),
    [
        *[(card, []) for card in ("Spare Coins", "Kind Stranger", "Quiet Street")],
        *[(card, [0]) for card in ("Short Queue", "Long Queue", "Meter Fault", "Favour Owed", "Wasted Trip")],
        *[(card, [1]) for card in ("Roadworks", "Favour Received")],
        *[(card, [0, 1]) for card in ("Wrong Bag", "Wrong Meter", "Wrong Car")],
    ],
)
def test_f25_who_may_talk_their_way_out_of_each_second_chance(card, asked):
    both = {"hand": [TALK], "meter": 10, **EXPOSED, **PERSON}
    game = risks(card, both, both)
    for seat in asked:
        assert (game.question.kind, game.question.seat) == ("talk", seat)
        say(game, "yes" if seat == asked[-1] else "no")
    assert game.question is None
    if asked:
        assert (of(game, "meter"), of(game, "points"), kinds(game)[-1]) == ([30, 10], [50, 50], "talk")


def test_f26_three_windows_each_go_round_from_the_active_player():
    watcher = {"hand": [OFFICER], **PERSON}
    game = parking({"bot": "gambler"}, watcher, watcher, EXPOSED, second_chance=["Quiet Street"])
    asked = []
    while game.question:
        asked.append((game.events[-1].kind, game.question.seat))
        say(game, "no")
    assert asked == [(after, seat) for after in ("opening", "feed", "card") for seat in (1, 2)]
    assert of(parking(EXPOSED, WARDEN), "cards_in_hand")[1] == 0


def test_f26_asking_everybody_hides_who_holds_a_reaction():
    assert parking(EXPOSED, PERSON).question is None
    holder, bluffer = (
        parking(EXPOSED, {"hand": [card], **PERSON}, rules={"ask_everybody": True}).question
        for card in (OFFICER, FEED)
    )
    assert holder.prompt() == bluffer.prompt() and [each.verb for each in bluffer.legal_answers()] == ["no"]


def test_f27_the_universal_officer_can_catch_his_own_player():
    game = parking({"hand": [OFFICER], "scored": [20], **PERSON}, EXPOSED, EXPOSED, rules=HOUSE_RULE)
    assert of(say(game, "officer"), "points") == [0, 40, 40]


def test_f28_he_goes_leftwards_and_defences_are_personal():
    talker, shielded = {"hand": [TALK], **EXPOSED, **GREEDY}, {"free_parking": True, **EXPOSED}
    game = parking(EXPOSED, WARDEN, talker, shielded, rules=HOUSE_RULE)
    assert [(event.kind, event.who) for event in game.events[1:4]] == [
        ("officer", 1),
        ("talk", 2),
        ("fine", 0),
    ]
    assert of(game, "points") == [40, 0, 50, 50]
    assert "officer" not in kinds(parking(WARDEN, shielded, {}, rules=HOUSE_RULE))


def test_f29_a_win_comes_before_the_officer_and_on_anybodys_turn():
    game = plays("30 points", {"scored": [60, 60, 60], "meter": 30}, WARDEN)
    assert game.end.summary()["winner"] == "Ada" and "officer" not in kinds(game)
    assert risks("Favour Owed", {"scored": [20]}, {"scored": [60, 60, 60]}).end.summary()["winner"] == "Ben"


def test_f30_at_the_round_limit_nobody_wins():
    assert econ.scenario("free_parking").rules.round_limit == 200
    summary = parking(EXPOSED, {}, rules={"round_limit": 1}, turns=9).end.summary()
    assert (summary["ending"], summary["winner"], summary["turns"]) == ("round limit", None, 2)


@pytest.mark.parametrize(
    ("card", "meters", "points"),
    [
        ("Spare Coins", [50, 40], [50, 80]),
        ("Kind Stranger", [60, 40], [50, 80]),
        ("Short Queue", [20, 40], [50, 80]),
        ("Long Queue", [10, 40], [50, 80]),
        ("Meter Fault", [0, 40], [50, 80]),
        ("Roadworks", [30, 20], [50, 80]),
        ("Favour Received", [30, 40], [70, 60]),
        ("Favour Owed", [30, 40], [40, 90]),
        ("Wasted Trip", [30, 40], [40, 80]),
        ("Wrong Meter", [40, 30], [50, 80]),
        ("Wrong Car", [40, 30], [80, 50]),
        ("Quiet Street", [30, 40], [50, 80]),
    ],
)
def test_f31_f33_each_second_chance(card, meters, points):
    game = risks(card, {"meter": 10, **EXPOSED}, {"meter": 40, "scored": [60, 20]})
    assert (of(game, "meter"), of(game, "points")) == (meters, points)


def test_f31_the_wrong_bag_swaps_hands():
    hands = cards(risks("Wrong Bag", {}, {"hand": ["50 points"]})).hands
    assert [[CARDS[card] for card in hand] for hand in hands] == [["50 points"], [FEED] * 5]


def test_f32_there_are_thirty_two_second_chances():
    counts = Counter(cards(econ.play("free_parking", turns=0)).second_chances)
    assert [counts[card] for card in range(len(SECOND_CHANCES))] == [4, 2, 3, 3, 2, 2, 3, 3, 2, 2, 2, 2, 2]


def test_f33_meters_stay_in_range_and_the_impossible_does_nothing():
    assert of(risks("Spare Coins", {"meter": 30}), "meter")[0] == 60
    assert of(risks("Roadworks", {}, {"meter": 10}), "meter")[1] == 0
    assert kinds(risks("Favour Received"))[-1] == "no_effect"


def test_f33_f34_swapping_places_leaves_hands_shields_and_turn_order():
    game = risks("Wrong Car", {}, {"hand": ["50 points"], "free_parking": True, **EXPOSED})
    assert (of(game, "cards_in_hand"), of(game, "free_parking")) == ([5, 1], [False, True])
    assert player(game, "Ada")["points"] == 50 and game.play_on(1).end.table.state.seat == 1


def test_f26_a_window_starts_from_the_active_player_whatever_his_seat():
    watcher = {"hand": [OFFICER], **PERSON}
    game = parking(watcher, watcher, EXPOSED, turns=2)
    while game.waiting_at.state.seat == 0:
        answers = game.question.legal_answers()
        game.answer(answers[0] if game.question.kind == "draw" else answers[-1])
    assert (game.question.kind, game.question.seat) == ("officer", 1)
