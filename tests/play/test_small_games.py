"""What Socialism and Free Parking add to the table."""

import econ
from tests.play.driving import Driver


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
