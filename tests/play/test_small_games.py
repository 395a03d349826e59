"""What Socialism and Free Parking add to the table."""

import econ
from tests.play.driving import Driver
from widgets.apps.play.debrief import played_out
from widgets.apps.what_if.timelines import decide_again


def at_table(game, ada, **parts):
    return Driver(
        econ.play({"game": game, "players": [{"bot": "human", **ada}, {"bot": "passive"}], **parts})
    )


def test_enter_never_empties_the_fund():
    table = at_table("socialism", {}, dice=[(3, 2)], rules={"fund": 60}).press("Throw the dice")
    [first] = [key for key, button in table.drawn.buttons.items() if "cc-first" in button["class"]]
    assert first == "Auction it" and "Manage it: M60 (empties the fund" in table.text
    assert "2 slots, at M15 a chip" in table.text


def test_a_card_is_played_by_pressing_it_unless_it_cannot_be():
    hand = ["20 points", "60 points", "Officer Jones"]
    table = at_table("free_parking", {"hand": hand, "meter": 30}, deck=hand).press("Draw and play")
    assert {key for key in table.drawn.buttons if key.startswith("card")} == {"card 1", "card 1+"}
    ada = table.press("card 1").game.end.summary()["players"][0]
    assert (ada["points"], ada["meter"]) == (20, 10)


def test_the_debrief_and_what_if_play_on_with_the_same_bots():
    game = econ.play("socialism", seed=3, bots={"Ada": "human", "Ben": "human"})
    answer = game.question.legal_answers()[0]
    index = len(game.decisions)
    game.answer(answer)
    debriefed = played_out(game, index, answer, 10_000)
    assert debriefed.end.table.state.bots[:2] == ["spender", "prudent"]
    assert debriefed.over and debriefed.events == decide_again(game, index, answer, "again").events


def test_enter_takes_a_free_square_sooner_than_pay_rent():
    players = [{"bot": "human"}, {"bot": "canny", "deeds": ["Snack Cart"]}]
    table = Driver(econ.play({"game": "junior", "players": players, "dice": [3], "chance": ["Windfall F"]}))
    buttons = table.press("Throw the die").drawn.buttons
    [first] = [key for key, button in buttons.items() if "cc-first" in button["class"]]
    assert first.endswith("free!") and "Snack Cart: pay M1 rent" in buttons
