"""Where a scenario puts a player's token."""

from collections.abc import Sequence

from econ.core.document import Section


def read_square(player: Section, names: Sequence[str], jail: int | None) -> int:
    """A player's `square`, by number or by name. For a prisoner, `jail` is the only one allowed."""
    typed = player.values.get("square")
    if isinstance(typed, str) and any(letter.isalpha() for letter in typed):
        name = player.name("square", "square", dict.fromkeys(names))
        squares = [square for square in range(len(names)) if names[square] == name]
        if len(squares) > 1:
            player.refuse(f"several squares are called {name}. Give its number: {str(squares)[1:-1]}.")
        square = squares[0]
    else:
        square = player.whole("square", jail or 0, high=len(names) - 1)
    if jail is not None and square != jail:
        player.refuse(f"a prisoner stands on square {jail}, not {square}.")
    return square
