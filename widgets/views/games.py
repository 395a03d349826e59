"""The views of Junior, Socialism and Free Parking."""

from widgets.figures.games.free_parking import (
    hands_figure,
    minutes_figure,
    parking_table_figure,
    points_figure,
)
from widgets.figures.games.fund import fund_figure, in_and_out_figure
from widgets.figures.games.junior import inequality_figure, junior_board_figure
from widgets.figures.games.socialism import projects_figure, socialism_board_figure
from widgets.views.view import View

_JUNIOR, _SOCIALISM, _PARKING = ("junior",), ("socialism",), ("free_parking",)

VIEWS = (
    View("Board", junior_board_figure, games=_JUNIOR, main=True),
    View(
        "Inequality",
        inequality_figure,
        "Everybody starts level. The Gini coefficient is 0 while they stay so, and rises as they part.",
        games=_JUNIOR,
    ),
    View("Board", socialism_board_figure, games=_SOCIALISM, main=True),
    View(
        "In and out",
        in_and_out_figure,
        "The fund pays whatever a player cannot, and is never paid back.",
        games=_SOCIALISM,
    ),
    View(
        "Projects",
        projects_figure,
        "Each circle is a slot for a chip. A full project pays its manager and the fund.",
        games=_SOCIALISM,
    ),
    View("Fund", fund_figure, "If the fund reaches nothing, everybody loses.", games=_SOCIALISM),
    View("Table", parking_table_figure, games=_PARKING, main=True),
    View(
        "Minutes",
        minutes_figure,
        "Minutes are this game's money: they come in on the left, cross a meter, and end on the right.",
        games=_PARKING,
    ),
    View(
        "Hands",
        hands_figure,
        "Cards stay face down while a person is playing. No bot sees any hand but its own.",
        games=_PARKING,
    ),
    View("Points", points_figure, "A fall is Officer Jones, or a Second Chance gone wrong.", games=_PARKING),
)
