"""The London board."""

from widgets.figures.board import board_figure
from widgets.views.view import View

VIEWS = (View("Board", board_figure, games=("classic", "credit_crunch"), main=True),)
