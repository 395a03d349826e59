"""Positions that could not arise are refused by name, and any that can plays on soundly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import econ
from econ.core.errors import InputError
from tests.checks import check_books, check_unrecorded_play_agrees
from tests.effort import sample


@pytest.mark.parametrize(
    ("game", "ada", "parts", "complaint"),
    [
        ("junior", {"deeds": ["Bakery", "bakery"]}, {}, "one owner"),
        ("junior", {"deeds": ["Harbor"]}, {}, 'Did you mean "Harbour"'),
        ("junior", {"in_jail": True, "square": 3}, {}, "stands on square 6"),
        ("junior", {"square": "chance"}, {}, "3, 9, 15, 21"),
        ("junior", {"leap": True}, {"chance": ["Leap 1"]}, "than the deck has left"),
        ("junior", {}, {"dice": [[3, 4]]}, "not a throw"),
        ("socialism", {"chips": {"Clinic": 1}}, {}, "no manager"),
        ("socialism", {"projects": "Laundry", "chips": {"Laundry": 3}}, {}, "only 2 slots"),
        ("socialism", {"projects": "Laundry", "chips": {"Laundry": 1}}, {"rules": {"chips": 1}}, "have won"),
        ("socialism", {"card": "Storm"}, {}, "nobody can hold it"),
        ("socialism", {"card": ["Levy", "Grant"]}, {}, "only one card"),
        ("socialism", {}, {"dice": [[3, 5]]}, "not a throw"),
        ("free_parking", {"meter": 70}, {}, "out of range"),
        ("free_parking", {"hand": ["Officer Jones"] * 5}, {}, "than the deck has left"),
        ("free_parking", {"hand": ["10 points"] * 6}, {}, "at most 5"),
        ("free_parking", {"scored": [15]}, {}, "no card"),
        ("free_parking", {"scored": [60, 60, "60 points", 20]}, {}, "have won"),
        ("free_parking", {}, {"dice": [3]}, "no dice"),
        ("free_parking", {}, {"rules": {"hand_size": 3}}, "less than hand_size"),
    ],
)
def test_an_impossible_position_is_refused(game, ada, parts, complaint):
    with pytest.raises(InputError, match=complaint):
        econ.play({"game": game, "players": [ada, {}], **parts})


def test_deeds_are_read_as_a_summary_writes_them():
    game = econ.play({"game": "junior", "players": [{"deeds": {"Bakery": 0}}, {}]}, turns=0)
    assert game.end.summary()["players"][0]["deeds"] == {"Bakery": 0}
    with pytest.raises(InputError, match="no houses"):
        econ.play({"game": "junior", "players": [{"deeds": {"Bakery": 2}}, {}]})


def values_of(setting):
    if setting.kind == "switch":
        return st.booleans()
    if setting.kind == "choice":
        return st.sampled_from(setting.choices)
    ends = (setting.low, setting.high, *setting.slider_range, setting.default)
    return st.sampled_from([setting.typed(value) for value in ends])


@pytest.mark.parametrize("name", ["junior", "socialism", "free_parking"])
@settings(max_examples=sample(20, 400), deadline=None)
@given(data=st.data())
def test_any_bots_under_extreme_settings_keep_the_books_and_the_cards(name, data):
    start = econ.scenario(name)
    rules = data.draw(
        st.fixed_dictionaries(
            {}, optional={key: values_of(each) for key, each in start.rules.declared().items()}
        )
    )
    if name == "free_parking":
        rules["exchange_size"] = min(rules.get("exchange_size", 3), rules.get("hand_size", 6) - 1)
    bots = data.draw(st.lists(st.sampled_from(list(start.edition.bots)), min_size=2, max_size=4))
    players = [{"bot": bot} for bot in bots]
    game = econ.play(name, seed=data.draw(st.integers(0, 999)), players=players, turns=40, **rules)
    check_books(game)
    check_unrecorded_play_agrees(game)
