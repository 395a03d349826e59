"""Junior at the table: cash is the score, and each player is told which animal is theirs."""

from econ.core.ledger import DEEDS
from widgets.apps.play.desk import Furniture
from widgets.figures.games.junior import ANIMALS

FURNITURE = Furniture(
    role=lambda desk: f"the {ANIMALS[desk.question.seat]}",
    score=("Notes of M1", lambda table, seat: table.cash[seat]),
    figures=lambda moment: {"Property": moment.table.balances[DEEDS][: moment.table.seats]},
)
