"""What a picture is of."""

from econ.core.errors import InputError, quoted
from econ.playing.game import Game
from econ.playing.moment import Moment


def moment_of(subject: Moment | Game) -> Moment:
    """The moment to draw. A whole game is drawn as it ends."""
    if isinstance(subject, Game):
        return subject.end
    if not isinstance(subject, Moment):
        raise InputError(
            f'{quoted(subject)} cannot be drawn. Give a game, or a moment such as game.at("bust").'
        )
    return subject
