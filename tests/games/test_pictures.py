"""The three games' pictures say what the position says, and keep hands and users' text to themselves."""

import pytest

import econ
from econ.core.errors import InputError
from econ.core.parties import FUND
from widgets.export.game import game_html
from widgets.figures.games.free_parking import hands_figure, minutes_figure, parking_table_figure
from widgets.figures.games.fund import dealings, in_and_out_figure
from widgets.figures.games.junior import inequality_figure, junior_board_figure
from widgets.figures.games.socialism import projects_figure
from widgets.kit.figure import contents, to_json, validate
from widgets.views.games import VIEWS

GAMES = ("junior", "socialism", "free_parking")
AWKWARD = "<b>$5 & $6</b>"


def trace(drawn, name):
    return next(each for each in contents(drawn)[0] if each.get("name") == name)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [[AWKWARD, "=1+1"], [AWKWARD, "Al", "Ann", "Bo"]])
def test_every_view_draws_throughout_a_game_with_names_as_text(name, players):
    game = econ.play(name, seed=4, players=players)
    views = [view for view in VIEWS if name in view.games]
    for step in [*range(0, len(game), 3), -1]:
        for view in views:
            text = to_json(view.draw(game.at(step)))
            assert "$" not in text and "<b>$" not in text, view.name
    for view in views:
        validate(view.draw(game.end))


def test_a_picture_of_another_game_is_refused():
    with pytest.raises(InputError, match="not one of Monopoly Socialism"):
        junior_board_figure(econ.play("socialism", turns=0).end)


def test_juniors_animals_stand_on_their_squares_beside_their_cash():
    moment = econ.play("junior", seed=1, turns=14).end
    drawn, table = junior_board_figure(moment), moment.table
    pictures = {image["name"] for image in contents(drawn)[1]["images"]}
    for seat in range(4):
        assert f"token {seat} on {table.position.square[seat]}" in pictures
        assert f"<b>M{table.cash[seat]}</b>" in trace(drawn, "words")["text"]
    gini = econ.study.gini(table.net_worth(seat) for seat in range(4))
    assert trace(inequality_figure(moment), "Gini")["y"][-1] == round(gini, 3) > 0


def test_socialisms_chips_and_fund_agree_with_the_position():
    moment = econ.play("socialism", seed=2).end
    table, (taken, given) = moment.table, dealings(moment)
    chips = trace(projects_figure(moment), "badges")["text"]
    assert len(chips) == 48 and [chips.count(each) for each in "ABCD"] == [
        *map(table.position.placed, range(4))
    ]
    assert 1848 + given.total() - taken.total() == table.cash[FUND]
    assert f"M{taken[0]:,}" in trace(in_and_out_figure(moment), "words")["text"]


def test_every_minute_that_reaches_a_meter_leaves_it_or_is_still_there():
    players = [{"meter": 30, "bot": "gambler"}, {"bot": "gambler"}]
    link = contents(minutes_figure(econ.play("free_parking", seed=2, players=players).end))[0][0]["link"]
    meters = set(link["source"]) & set(link["target"])
    assert len(meters) == 2
    for meter in meters:
        sums = [
            sum(value for node, value in zip(link[end], link["value"], strict=True) if node == meter)
            for end in ("source", "target")
        ]
        assert sums[0] == sums[1]


def test_no_picture_or_export_depends_on_a_hand_while_a_person_plays():
    def game(card, bot):
        players = [{"hand": [card], "bot": bot}, {"hand": [card]}]
        return econ.play("free_parking", players=players, turns=0)

    first, second = game("60 points", "human"), game("Officer Jones", "human")
    assert game_html(first) == game_html(second)
    assert to_json(parking_table_figure(first.end)) == to_json(parking_table_figure(second.end))
    assert "Jones" in to_json(hands_figure(game("Officer Jones", "greedy").end))
    played_out = second.at(0).fork(bots={"Ada": "greedy"}, turns=500)
    assert played_out.over and "Jones" not in to_json(hands_figure(played_out.at(0)))
