"""Who brought down whom? Each collapse among linked tables, tested by replaying without the first."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, cast

from econ.core.errors import InputError, quoted
from econ.core.events import Amendment
from econ.core.ledger import EQUITY
from econ.core.money import written
from econ.core.parties import BANK, HUMAN
from econ.core.world import World
from econ.games.linked.table import SPARE, LinkedTable
from econ.playing.game import Game
from econ.playing.seats import stand_ins, usual_bot

if TYPE_CHECKING:
    import pandas as pd

Verdict = Literal["first", "contagion", "anyway"]
Turn = tuple[int, int, int]
"""A round, a table and a seat. Turns are played in this order, whoever has dropped out."""


@dataclass(frozen=True)
class Failure:
    """One bank's collapse. Banks go by their table's index, counted from 0."""

    table: int
    step: int
    round: int
    losses: dict[int, int]
    """What it had written off by then, by the bank that owed it."""
    refused: int
    """What it had asked other banks for in vain."""
    shocks: list[int]
    """What each shock at its table had cost it there and then."""
    verdict: Verdict = "first"
    origin: int | None = None
    """For contagion, the bank without whose failure this one survives."""
    round_without_first: int | None = None
    """When it collapses in the replay without the first failure, if it does."""


@dataclass(frozen=True)
class Blame:
    """What `trace_failures` found: the `failures` in order, and how far the replays can be trusted."""

    game: Game
    failures: list[Failure]
    exact: bool
    """Whether a replay that spares no bank repeats every collapse. People's choices can prevent that."""

    def __repr__(self) -> str:
        return "\n".join([self.headline(), *(self.explain(failure) for failure in self.failures)])

    def headline(self) -> str:
        """The finding in a sentence."""
        if not self.failures:
            return "No bank collapsed."
        first, later = _name(self.failures[0].table).capitalize(), self.failures[1:]
        if not later:
            return f"{first} collapsed, and brought no other down."
        saved = sum(failure.round_without_first is None for failure in later)
        if len(later) == 1:
            outcome = "it would have survived" if saved else "it would have failed anyway"
        else:
            count = "none" if not saved else "all" if saved == len(later) else str(saved)
            outcome = f"{count} of them would have survived"
        return f"{first} collapsed first, and {len(later)} more followed. Without its failure, {outcome}."

    def chain(self, failure: Failure) -> list[int]:
        """The banks through which losses reached this one, ending with it: each one's largest, in turn."""
        by_table = {each.table: each for each in self.failures}
        chain = [failure.table]
        while losses := {bank: lost for bank, lost in by_table[chain[0]].losses.items() if bank in by_table}:
            chain.insert(0, max(losses, key=losses.__getitem__))
        return chain

    def explain(self, failure: Failure) -> str:
        """One failure and its verdict, in words."""
        told = f"{_name(failure.table).capitalize()} collapsed in round {failure.round}"
        harms = []
        if shocks := failure.shocks:
            cost = f" that cost it {written(sum(shocks))}" if sum(shocks) > 0 else ""
            harms.append(("a shock" if len(shocks) == 1 else f"{len(shocks)} shocks") + cost)
        if losses := failure.losses:
            debtors = _name(next(iter(losses))) if len(losses) == 1 else f"{len(losses)} banks"
            harms.append(f"losing {written(sum(losses.values()))} on {debtors}")
        if failure.refused and len(harms) < 2:
            harms.append("being refused loans")
        told += f", after {' and '.join(harms)}." if harms else "."
        if failure.verdict == "first":
            return told
        if failure.origin is not None:
            return f"{told} Replayed with {_name(failure.origin)} kept alive, it survives."
        first, replayed = _name(self.failures[0].table), failure.round_without_first
        return f"{told} Replayed with {first} kept alive, it still collapses, in round {replayed}."

    def replay(self, *, keep: bool = True) -> Game:
        """The game forked at the turn of the first failure, with that bank kept alive."""
        if not self.failures:
            raise InputError("no bank collapsed, so there is no failure to replay without.")
        first = self.failures[0]
        start = self.game.at(_turn_start(self.game, first), table=first.table)
        bots = stand_ins(start)
        return start.fork(f"{_name(first.table)} never fails", action={SPARE: True}, bots=bots, keep=keep)

    def to_frame(self) -> pd.DataFrame:
        """A row for each failure."""
        import pandas as pd

        columns = ["bank", "round", "verdict", "brought_down_by", "lost", "round_without_first"]
        rows = [
            (
                _name(each.table),
                each.round,
                each.verdict,
                None if each.origin is None else _name(each.origin),
                sum(each.losses.values()),
                each.round_without_first,
            )
            for each in self.failures
        ]
        return pd.DataFrame(rows, columns=columns).astype({"round_without_first": "Int64"})


def trace_failures(game: Game, *, progress: Callable[[int, int], object] | None = None) -> Blame:
    """Tell contagion from banks that would have failed anyway, by replaying on the same dice.

    The first bank to collapse is kept alive. Those that then survive, for as long as the game ran, were
    brought down by it. The first that still collapses fell by itself: it is kept alive too, and so on.
    """
    if not isinstance(game, Game) or len(game.at(0).world.tables) < 2:
        raise InputError(
            f'{quoted(game)} is not a game of linked tables, such as econ.play("linked_tables").'
        )
    failures = {game.events[step].table: _failure(game, step) for step in game.steps("collapse")}
    if not failures:
        return Blame(game, [], True)
    first, *others = failures
    replays = _Replays(game, _turn_start(game, failures[first]))
    exact = replays.collapses([], [*failures]) == {table: each.round for table, each in failures.items()}
    spared = [first]
    while others:
        if progress is not None:
            progress(len(failures) - len(others), len(failures))
        fallen = replays.collapses(spared, others)
        for table in others:
            if len(spared) == 1:
                failures[table] = replace(failures[table], round_without_first=fallen.get(table))
            if table in fallen:
                failures[table] = replace(failures[table], verdict="anyway")
            else:
                failures[table] = replace(failures[table], verdict="contagion", origin=spared[-1])
        spared += list(fallen)[:1]
        others = [table for table in others if table in fallen and table not in spared]
    return Blame(game, list(failures.values()), exact)


class _Replays:
    """Plays a game again from one turn, with no record, making its later amendments as they come."""

    def __init__(self, game: Game, start: int) -> None:
        history = game.history
        self._scenario = game.at(start).scenario()
        self._end = _next_turn(game.end.world) if not game.over else None
        if self._end is not None and history.mid_turn:
            self._end = (*self._end[:2], self._end[2] + 1)
        self._last_round = game.end.round
        self._amendments: list[tuple[Turn | None, int, Amendment]] = [
            (_next_turn(game.at(history.last_boundary(step)).world), event.table, event.amendment)
            for step, event in enumerate(game.events)
            if step > start and event.amendment is not None
        ]

    def collapses(self, spared: list[int], watched: list[int]) -> dict[int, int]:
        """The round of each collapse, in order, until all the `watched` have fallen or the game's end."""
        world = self._scenario.world()
        tables = cast("list[LinkedTable]", world.tables)
        for table in tables:
            table.links.spared |= table.index in spared
            table.state.bots = [*self._without_people(enumerate(table.state.bots)).values()]
        waiting, standing = self._amendments.copy(), set(watched)
        fallen: dict[int, int] = {}
        while standing and (turn := _next_turn(world)) is not None and not self._is_past_end(turn):
            while waiting and (due := waiting[0][0]) is not None and due <= turn:
                _, index, amendment = waiting.pop(0)
                # A rescue of a bank that is no longer in trouble, say, has nothing to act on.
                with suppress(InputError):
                    tables[index].amend(replace(amendment, bots=self._without_people(amendment.bots.items())))
            world.play_turn()
            table = tables[turn[1]]
            if table.bank.collapse_round and table.index not in fallen:
                fallen[table.index] = table.bank.collapse_round
                standing.discard(table.index)
        return fallen

    def _is_past_end(self, turn: Turn) -> bool:
        return turn[0] > self._last_round or (self._end is not None and turn >= self._end)

    def _without_people(self, seats: Iterable[tuple[int, str]]) -> dict[int, str]:
        edition = self._scenario.edition
        return {party: usual_bot(edition, party) if bot == HUMAN else bot for party, bot in seats}


def _next_turn(world: World) -> Turn | None:
    table = world.next_table
    if table is None:
        return None
    return table.state.round + table.round_is_over(), table.index, table.seat_after(table.state.seat)


def _failure(game: Game, step: int) -> Failure:
    event = game.events[step]
    links = cast("LinkedTable", game.at(step, table=event.table).table).links
    own_equity = (event.table, BANK, EQUITY)
    shocks = [
        sum(posting.amount for posting in game.events[struck].postings if posting[:3] == own_equity)
        for struck in game.steps("shock", table=event.table)
        if struck < step
    ]
    return Failure(event.table, step, event.round, links.losses(), links.interbank_refused, shocks)


def _turn_start(game: Game, failure: Failure) -> int:
    return game.history.last_boundary(failure.step - 1)


def _name(table: int) -> str:
    return f"bank {table + 1}"
