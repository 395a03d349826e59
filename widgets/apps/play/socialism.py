"""Socialism at the table: the debrief says who lived on the fund."""

from typing import cast

from econ.games.socialism.table import SocialismTable
from econ.playing.moment import Moment
from widgets.apps.play.desk import Furniture
from widgets.figures.games.fund import dealings


def _figures(moment: Moment) -> dict[str, list[int]]:
    taken, given = dealings(moment)
    seats = range(moment.table.seats)
    return {
        "Took from the fund": [taken[seat] for seat in seats],
        "Gave to it": [given[seat] for seat in seats],
    }


FURNITURE = Furniture(
    score=("Chips placed", lambda table, seat: cast("SocialismTable", table).position.placed(seat)),
    figures=_figures,
)
