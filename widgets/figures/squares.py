"""The ring of the London board: where each square lies, and what is drawn on it."""

from typing import NamedTuple

from econ.core.parties import NOBODY
from econ.games.property import board
from econ.games.property.table import PropertyTable
from widgets.figures.labels import amount_label, initial, party_label
from widgets.kit.palette import (
    ACCENT,
    BAD,
    GOOD,
    INK,
    MUTED,
    PANEL,
    PAPER,
    WHITE,
    faded,
    lettering_on,
    party_colour,
)
from widgets.kit.sketch import CLEAR, Point, Sketch

WIDTH, HEIGHT = 516, 426
SIDE, END = 72, 60
"""The depth of the squares down the sides, and of those along the top and bottom."""

_BAND, _STRIP = 11, 13
GROUP_COLOURS = {
    "brown": "#8b5a3c",
    "light_blue": "#a9dcf5",
    "pink": "#d9539f",
    "orange": "#f39233",
    "red": "#e0353b",
    "yellow": "#f7dc35",
    "green": "#2aa65a",
    "dark_blue": "#2456b0",
}
_SHORT_NAMES = {
    1: "Old Kent|Road",
    3: "White-|chapel",
    5: "King's|Cross",
    6: "The|Angel",
    9: "Penton-|ville",
    14: "Northum-|berland",
    15: "Maryle-|bone",
    18: "Marl-|borough",
    25: "Fen-|church",
    29: "Picca-|dilly",
    35: "Liverpool|Street",
    **dict.fromkeys((2, 17, 33), "Chest"),
}
_CORNERS = {
    board.GO: ("← <b>GO</b>", 17, BAD),
    board.JAIL: ("", 0, INK),
    board.FREE_PARKING: ("<b>FREE<br>PARKING</b>", 11, INK),
    board.GO_TO_JAIL: ("<b>GO TO<br>JAIL</b>", 11, INK),
}
_SIGNS = {board.CHANCE: "<b>?</b>", board.COMMUNITY_CHEST: "◆"}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def draw(
        self, sketch: Sketch, colour: str, edge: str = CLEAR, hatched: bool = False, hover: str = ""
    ) -> None:
        sketch.box(self[:2], self[2:], colour, edge=edge, edge_width=0.7, hatched=hatched, hover=hover)


def box_of(square: int) -> Box:
    """Go is at the bottom right, and play runs clockwise."""
    side, along = divmod(square, 10)
    column, row = ((10 - along, 10), (0, 10 - along), (along, 0), (10, along))[side]
    (left, width), (top, height) = _stretch(column, WIDTH, SIDE), _stretch(row, HEIGHT, END)
    return Box(left, top, width, height)


def _stretch(place: int, length: int, depth: int) -> tuple[float, float]:
    each = (length - 2 * depth) / 9
    return (0, depth) if place == 0 else (depth + (place - 1) * each, depth if place == 10 else each)


def _edge(square: int, depth: float, inner: bool) -> Box:
    """The slice of a square that faces the middle of the board, or its rim."""
    box, side = box_of(square), square // 10
    far = (side in (1, 2)) == inner
    if side % 2:
        return box._replace(left=box.left + far * (box.width - depth), width=depth)
    return box._replace(top=box.top + far * (box.height - depth), height=depth)


def draw_square(sketch: Sketch, table: PropertyTable, index: int) -> None:
    """One square, with its owner on the rim and its buildings on the colour band."""
    square, box, position = board.BOARD[index], box_of(index), table.position
    owner, mortgaged = position.owner[index], position.mortgagee[index] != NOBODY
    tint = PANEL if not square.price else PAPER if owner == NOBODY else faded(party_colour(owner), 0.17)
    box.draw(sketch, tint, MUTED, mortgaged, _description(table, index))
    if square.kind == board.JAIL:
        Box(box.left + 22, box.top, box.width - 22, box.height - 18).draw(sketch, faded(MUTED, 0.25), MUTED)
        sketch.words((box.left + 47, box.top + 10), "<b>JAIL</b>", size=11)
        sketch.words((box.left + 47, box.top + 51), "visiting", size=9, colour=MUTED)
    elif square.kind in _CORNERS:
        text, size, colour = _CORNERS[square.kind]
        # Tokens stand below the words.
        sketch.words((box.middle[0], box.top + 22), text, size=size, colour=colour)
    else:
        _draw_name(sketch, square)
    if square.price:
        _draw_deed(sketch, table, square)


def _draw_name(sketch: Sketch, square: board.Square) -> None:
    x, y = box_of(square.index).middle
    name = _SHORT_NAMES.get(square.index, square.name.replace(" ", "|")).replace("|", "<br>")
    if square.kind in _SIGNS:
        sketch.words((x, y - 7), _SIGNS[square.kind], size=15, colour=ACCENT)
        y += 8
    sketch.words((x, y), name, size=9.2, colour=INK if square.price else MUTED)


def _draw_deed(sketch: Sketch, table: PropertyTable, square: board.Square) -> None:
    index, position = square.index, table.position
    band, rim, upright = _edge(index, _BAND, True), _edge(index, _STRIP, False), index // 10 % 2 == 0
    band.draw(
        sketch,
        GROUP_COLOURS.get(square.group, faded(MUTED, 0.7 if square.kind == board.STATION else 0.2)),
        MUTED,
    )
    owner, houses = position.owner[index], position.houses[index]
    if owner != NOBODY:
        colour = party_colour(owner)
        rim.draw(sketch, colour)
        name = party_label(table, owner, 6) if upright else initial(table, owner)
        sketch.words(rim.middle, f"<b>{name}</b>", size=9, colour=lettering_on(colour))
    elif upright:
        sketch.words(rim.middle, amount_label(table, table.price(index)), size=9, colour=MUTED)
    x, y = band.middle
    if position.mortgagee[index] != NOBODY:
        sketch.badge((x, y), 13, INK, "M", symbol="square", text_size=9)
    elif houses == board.HOTEL:
        sketch.badge((x, y), 15, BAD, "H", symbol="pentagon", edge=WHITE, text_size=9)
    else:
        for house in range(houses):
            shift = (house - (houses - 1) / 2) * 8.4
            sketch.badge(
                (x + shift, y) if upright else (x, y + shift), 9, GOOD, symbol="pentagon", edge=WHITE
            )


def _description(table: PropertyTable, index: int) -> str:
    square, position = board.BOARD[index], table.position
    lines = [f"<b>{square.name}</b>"]
    if square.price:
        owner, houses = position.owner[index], position.houses[index]
        lines.append(f"Price {amount_label(table, table.price(index))}")
        lines.append("Unowned" if owner == NOBODY else f"Owner: {party_label(table, owner, 40)}")
        if houses:
            lines.append("A hotel" if houses == board.HOTEL else f"Houses: {houses}")
        if position.mortgagee[index] != NOBODY:
            lines.append(f"Mortgaged for {amount_label(table, position.principal[index])}")
    return "<br>".join(lines)
