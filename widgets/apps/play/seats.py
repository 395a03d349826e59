"""Who plays each seat: a person or a bot, at any point of a game."""

from collections.abc import Callable

from econ.core.edition import Edition
from econ.core.parties import BANK, HUMAN, INSTITUTIONS, STATE, is_player
from econ.core.table import Table
from econ.playing.moment import Moment
from widgets.apps.play.screen import Screen, box, words
from widgets.figures.labels import party_name, standing

_OFFICES = {BANK: "when it has no banker", STATE: "the government, our extension"}


def player_choice(screen: Screen, name: str, edition: Edition, party: int, present: str) -> str:
    """A list of a person and the game's bots, with a line on whichever is chosen."""
    if not is_player(party):
        policy = {edition.offices[party] if present == HUMAN else present: "Standing policy"}
        label = INSTITUTIONS[party].capitalize()
        return screen.select(name, label, {HUMAN: "A person", **policy}, present, style="bare") + words(
            _OFFICES.get(party, ""), "why"
        )
    options = {HUMAN: "A person"} | {
        bot: f"Bot: {bot.replace('_', ' ')}" for bot in (*edition.bots, present) if bot != HUMAN
    }
    choice = screen.select(name, f"Seat {party + 1}", options, present, style="bare")
    entry = edition.bots.get(screen.values[name])
    return choice + words(entry.description if entry else "", "why")


def seat_row(table: Table, party: int, name: str, choice: str) -> str:
    """A row of a form, from the HTML of a party's name and of its `player_choice`."""
    role = standing(table, party) if is_player(party) else ""
    return box("seat-row", box("seat-name", name, words(role, "why")), choice)


def seat_parties(table: Table, edition: Edition) -> list[int]:
    """The players still in, then the game's offices."""
    return [*table.seats_from(0), *edition.offices]


def seats_form(screen: Screen, moment: Moment, label: str, then: Callable[[dict[str, str]], object]) -> str:
    """A form of every table's seats. `then` gets the bots that were changed, by player's name."""
    edition, tables = moment.game.scenario.edition, moment.world.tables
    listed = {str(table.index): f"Table {table.index + 1}" for table in tables}
    chooser = screen.select("table", "Table", listed, moment.table_index)
    table = tables[int(screen.values["table"])]
    rows = []
    for party in seat_parties(table, edition):
        choice = player_choice(screen, f"seat {table.index} {party}", edition, party, table.state.bots[party])
        rows.append(seat_row(table, party, words(party_name(table, party), "strong"), choice))

    def submit() -> None:
        then(
            {
                each.name(party): bot
                for each in tables
                for party, present in enumerate(each.state.bots)
                if (bot := screen.values.get(f"seat {each.index} {party}", present)) != present
            }
        )

    button = screen.button(label, submit, style="primary first")
    return box("stack", chooser * (len(tables) > 1), *rows, box("choices", button))
