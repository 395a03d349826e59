"""Ready-made questions. A game offers those whose settings it has, where they would change something."""

from collections.abc import Mapping
from typing import NamedTuple

from econ.core.errors import InputError
from econ.core.settings import Rules, Value

MOST_OFFERED = 7
FEWEST_OFFERED = 4


class Suggestion(NamedTuple):
    clause: str
    """It finishes "What if …?"."""
    name: str
    settings: Mapping[str, Value]


SUGGESTIONS = (
    Suggestion("the banker had no bonus", "No bonus", {"banker_bonus": 0}),
    Suggestion("the banker were not paid at all", "Unpaid banker", {"banker_bonus": 0, "banker_salary": 0}),
    Suggestion("the bank had no debt", "No debt", {"bank_debt": 0}),
    Suggestion("the bank had to repay twice as fast", "Repays £1,000", {"minimum_payment": 1000}),
    Suggestion("loans cost 10% a turn", "Dear loans", {"usual_rate": "10%"}),
    Suggestion("a rescue needed only £500", "Cheap rescue", {"bailout_threshold": 500}),
    Suggestion("players began with £1,500", "Rich players", {"starting_cash": 1500}),
    Suggestion("Free Parking paid a jackpot", "Jackpot", {"jackpot": True}),
    Suggestion("there were no auctions", "No auctions", {"auctions": False}),
    Suggestion("passing Go paid nothing", "No salary", {"salary": 0}),
    Suggestion("there were only 12 houses", "Housing shortage", {"houses": 12}),
)


def suggestions_for(rules: Rules, *, under_way: bool = False) -> list[Suggestion]:
    """The questions to offer. A game `under_way` has no opening to go back to."""
    offered = [each for each in SUGGESTIONS if _applies(each, rules, under_way)]
    asked = {name for each in offered for name in each.settings}
    for each in _from_declarations(rules):
        if (
            len(offered) < FEWEST_OFFERED
            and not asked & {*each.settings}
            and _applies(each, rules, under_way)
        ):
            offered.append(each)
    return offered[:MOST_OFFERED]


def _from_declarations(rules: Rules) -> list[Suggestion]:
    """For a game with few questions of its own: flip each switch, and double each amount."""
    made = []
    for name, setting in rules.declared().items():
        if setting.kind != "choice" and name != "round_limit":
            now = getattr(rules, name)
            value = not now if setting.kind == "switch" else 2 * now
            label, shown = setting.label, setting.show(value)
            made.append(
                Suggestion(f"{label.lower()} were {shown}", f"{label} {shown}", {name: setting.typed(value)})
            )
    return made


def _applies(suggestion: Suggestion, rules: Rules, under_way: bool) -> bool:
    declared = rules.declared()
    if any(name not in declared or (under_way and declared[name].opening) for name in suggestion.settings):
        return False
    try:
        return rules.changed(suggestion.settings) != rules
    except InputError:
        return False
