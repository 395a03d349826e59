"""Saves with one value changed and the checksum mended, and everything that a user might then do."""

import json

import econ
from econ.playing import saves
from widgets.views.registry import views_of
from widgets.views.strip import strip_html

ODD_VALUES = [None, True, "", "x", [], [1], {}, 0.5, -2, -1, 0, 1, 2, 5, 7, 15, 40, 99, 10**18, -(10**18)]


def resealed(saved):
    """The text of a save that has been changed and given a matching checksum."""
    saved["checksum"] = saves._checksum({key: saved.get(key) for key in ("open", "timelines")})
    return json.dumps(saved)


def leaves(value, path=()):
    yield path
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield from leaves(item, (*path, key))


def replace_at(value, path, new):
    for key in path[:-1]:
        value = value[key]
    value[path[-1]] = new


def kinds_of_place(saved):
    """Paths into a save, grouped so that a rare fact is damaged as often as a common one."""
    kinds = {}
    for path in list(leaves(saved))[1:]:
        kind = tuple(key for key in path if isinstance(key, str))
        if "rules" in kind[:2] or "file" in kind:
            kind = kind[:2]
        elif "changes" in kind and len(path) > 6 and path[6] == 3:
            kind += (
                saved["timelines"][path[1]]["events"][path[3]]["changes"][path[5]][1].rstrip("0123456789"),
            )
        kinds.setdefault(kind, []).append(path)
    return list(kinds.values())


def use(game, step):
    """Look at a step and at the end in every view, make the tables, save, and play on."""
    for moment in game.at(min(step, len(game) - 1)), game.end:
        moment.summary(), moment.debt_graph(), strip_html(moment)
        for view in views_of(moment):
            view.draw(moment)
    game.ledger_csv(), game.by_round(), saves.dumps(game)
    econ.scenario(game)
    game.end.fork(turns=3)
