"""Scenario files and settings as people write them, rightly and wrongly."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import econ
from econ import InputError
from econ.games import GAMES, edition
from econ.playing.sources import open_bytes
from tests.checks import story
from tests.positions import player
from tests.robustness.damage import leaves, replace_at

FILE = """game = "credit_crunch"
seed = 7
dice = [[3, 4], [2, 2]]
chance = ["To Go"]

[rules]
banker_bonus = 0

[bank]
cash = 6000
debt = 50000

[[players]]
name = "Zoë"
bot = "passive"
cash = 500
square = 10
jail_tries = 2
deeds = { "Old Kent Road" = 2, "Whitechapel Road" = 2, "Leicester Square" = 0 }
mortgaged = ["Leicester Square"]

[[players]]
name = "Ben"

[[loans]]
lender = "bank"
borrower = "Ben"
amount = 1000
percent = 10
turns = 3
interest = "compound"
"""


def read(text, encoding="utf-8"):
    return open_bytes(text.encode(encoding), "class.toml")


def test_a_position_stands_as_it_was_written():
    game = econ.play(read(FILE), turns=0)
    zoe, summary = player(game, "Zoë"), game.end.summary()
    assert (zoe["in_jail"], zoe["mortgaged"], zoe["deeds"]["Old Kent Road"]) == (
        True,
        ["Leicester Square"],
        2,
    )
    assert (player(game, "Ben")["owes"], player(game, "Ben")["cash"]) == (1000, 5)
    assert (summary["bank"]["equity"], summary["pile"]) == (6000 + 1000 + 260 - 50_000, 20_580 - 6505)


@pytest.mark.parametrize(
    ("clean", "typed", "encoding"),
    [
        ("\n", "\r\n", "utf-8-sig"),
        ("\n", "\r", "cp1252"),
        ("", "", "utf-16"),
        ("", "", "utf-16-le"),
        ("amount = 1000", 'Amount = "£1,000"', "utf-8"),
        ("amount = 1000", "amount = 1000.0", "utf-8"),
        ("debt = 50000", 'debt = "50 000"', "utf-8"),
        ("percent = 10", 'percent = "10 %"', "utf-8"),
        ("Old Kent Road", "old kent road", "utf-8"),
        ("square = 10", 'square = "jail"', "utf-8"),
        ('"credit_crunch"', '"Credit Crunch"', "utf-8"),
        ("banker_bonus", "Banker-Bonus", "utf-8"),
        ('borrower = "Ben"', 'borrower = " ben "', "utf-8"),
        ('["To Go"]', '"to go"', "utf-8"),
        ("[[players]]", "[[Players]]", "utf-8"),
        (" = ", "\xa0=\xa0", "utf-8"),
        ('"passive"', '"ｐａｓｓｉｖｅ"', "utf-8"),
        pytest.param(FILE, f"```toml\n{FILE}```\n", "utf-8", id="code fence"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_game(clean, typed, encoding):
    varied = read(FILE.replace(clean, typed), encoding)
    assert story(econ.play(varied, turns=8)) == story(econ.play(read(FILE), turns=8))


@pytest.mark.parametrize(
    ("clean", "wrong", "message"),
    [
        (
            "banker_bonus",
            "banker_bonsu",
            r'\[rules\]: there is no setting "banker_bonsu". Did you mean "banker_bonus"',
        ),
        ('"credit_crunch"', '"credit_crunh"', 'Did you mean "credit_crunch"'),
        ('game = "credit_crunch"', "", "game is missing"),
        ('"passive"', '"pasive"', r'number 1 \(Zoë\), bot: .* Did you mean "passive"'),
        ('"Old Kent Road" =', '"Old Kant Road" =', 'Did you mean "Old Kent Road"'),
        ("To Go", "To Goo", 'chance: .* Did you mean "To Go"'),
        ("lender", "lendr", 'Did you mean "lender"'),
        ('borrower = "Ben"', 'borrower = "Benn"', 'Did you mean "Ben"'),
        ('name = "Ben"', 'name = "Ben"\ndeeds = ["Leicester Square"]', "already belongs to Zoë"),
        ('"Whitechapel Road" = 2', '"Whitechapel Road" = 4', "uneven"),
        ('"Whitechapel Road" = 2, ', "", "incomplete"),
        ('["Leicester Square"]', '["Old Kent Road"]', "a street of its set is mortgaged"),
        ('["Leicester Square"]', '["Mayfair"]', "not among this player's deeds"),
        ('"Leicester Square" = 0', '"Leicester Square" = 0, "Water Works" = 1', "not a street"),
        ("banker_bonus = 0", "houses = 3", "the supply is 3"),
        ('borrower = "Ben"', 'borrower = "Zoë"', "is the banker"),
        ('lender = "bank"', 'lender = "Zoë"', "is the banker"),
        ("cash = 500", "cash = -500", "cash: -500 is negative"),
        ("cash = 500", "cash = 500.5", "not a whole number"),
        ("cash = 500", 'cash = "1.500"', "could be thousands or a decimal"),
        ("cash = 500", "cash = true", "not a number"),
        ("cash = 500", "cash = £500", "line 16.* go in quotes"),
        ('"Ben"', "“Ben”", "curly quotes"),
        ("square = 10", "square = 11", "prisoner"),
        ("[3, 4]", "[3, 7]", "not a throw"),
        ('name = "Ben"', 'name = "ZOË"', "two players are called"),
        ('name = "Ben"', 'name = "Bank"', "kept for the game's own use"),
        ("seed = 7", "seed = -1", "seed: -1 is negative"),
        ("seed = 7", "tables = 100000", "out of range"),
        ("seed = 7", "seed = " + "[" * 5000, "nested"),
        ("seed = 7", "a." * 100_000 + "b = 1", "nested"),
        ("seed = 7", "seed = " + "9" * 5000, "class.toml"),
        ("seed = 7", "#" * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_file_is_refused_with_its_place_and_cause(clean, wrong, message):
    with pytest.raises(InputError, match=message) as refusal:
        read(FILE.replace(clean, wrong))
    assert str(refusal.value).startswith("class.toml")


@pytest.mark.parametrize("part", ["bank", "loans"])
def test_the_classic_game_has_no_bank_or_loans_to_arrange(part):
    with pytest.raises(InputError, match='to game = "credit_crunch"'):
        econ.play({"game": "classic", part: {}})


def test_an_unknown_scenario_suggests_the_nearest():
    with pytest.raises(InputError, match='Did you mean "bailout"'):
        econ.play("bailot")
    with pytest.raises(InputError, match="no such file"):
        econ.play("missing.toml")


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("banker_bonus", "£1,250", 1250),
        ("banker_bonus", "1e3", 1000),
        ("banker_bonus", "$1,000.00", 1000),
        ("banker_bonus", "1.125K", 1125),
        ("banker_bonus", "£2m", 2_000_000),
        ("debt_rate", "2.5%", 250),
        ("debt_rate", "0,5 %", 50),
        ("debt_rate", 7, 700),
        ("auctions", "Yes", True),
        ("auctions", "OFF", False),
    ],
)
def test_settings_take_what_people_type(name, typed, value):
    assert getattr(econ.scenario("credit_crunch", **{name: typed}).rules, name) == value


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("debt_rate", 0.05, 'Write "0.05%" or "5%"'),
        ("debt_rate", "101%", "Use 0% to 100%"),
        ("banker_bonus", "-£1", "Use £0 to"),
        ("banker_bonus", float("nan"), "not a number"),
        ("banker_bonus", "5%", "not a number"),
        ("banker_bonus", "2m", "not a number"),
        ("banker_bonus", "£1.2345k", "not a whole number"),
        ("auctions", "perhaps", "neither yes nor no"),
        ("round_limit", 100_001, "Use 1 to 100,000"),
    ],
)
def test_a_wrong_setting_is_refused(name, typed, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        econ.scenario("credit_crunch", **{name: typed})


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_survives_being_written_and_read(game):
    rules = edition(game).rules()
    assert rules.changed(rules.typed()) == rules


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 50) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("name", ["", *GAMES, "crunch", "linked_tables"])
@given(data=st.data())
def test_any_value_anywhere_gives_a_game_or_our_own_error(name, data):
    document = (econ.scenario(name) if name else read(FILE)).document
    replace_at(document, data.draw(st.sampled_from(list(leaves(document))[1:])), data.draw(JUNK))
    with contextlib.suppress(InputError):
        assert len(econ.play(document, turns=3)) > 1


@given(st.integers(0, len(FILE)), st.integers(0, 9), st.binary(max_size=6))
def test_any_bytes_give_a_game_or_our_own_error(start, length, junk):
    data = FILE.encode()
    with contextlib.suppress(InputError):
        assert len(econ.play(open_bytes(data[:start] + junk + data[start + length :], "fuzz"), turns=3)) > 1


@pytest.mark.parametrize(
    ("after", "line", "advice"),
    [
        ("seed = 7", "Banker_bonus = 0", "Banker_bonus belongs under [rules]."),
        ("seed = 7", "cash = 5", "cash belongs under a [[players]] heading."),
        ("banker_bonus = 0", "dice = [[1, 2]]", "dice is under the heading rules, but belongs at the top"),
        ('name = "Ben"', "seed = 3", "seed is under the heading players, but belongs at the top"),
        ('name = "Ben"', "salary = 3", "salary is under the heading players, but belongs under [rules]."),
        ("turns = 3", 'community_chest = ["To Go"]', "is under the heading loans, but belongs at the top"),
    ],
)
def test_a_line_under_the_wrong_heading_is_shown_its_place(after, line, advice):
    with pytest.raises(InputError) as refusal:
        read(FILE.replace(after, f"{after}\n{line}"))
    assert str(refusal.value).startswith("class.toml: ") and advice in str(refusal.value)
