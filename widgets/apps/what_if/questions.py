"""Ready-made questions. A game offers those whose settings it has, where they would change something."""

from collections.abc import Mapping
from typing import NamedTuple

from econ.core.errors import InputError
from econ.core.settings import Rules, Setting, Value
from econ.core.world import World

MOST_OFFERED = 7
FEWEST_OFFERED = 4
LINKS = "C28"
"""The rule behind the settings that mean nothing at a lone table."""


class Suggestion(NamedTuple):
    clause: str
    """It finishes "What if …?"."""
    name: str
    settings: Mapping[str, Value]
    on: str = ""
    """A setting that must have been changed from its default for the question to make sense."""
    off: str = ""
    """And one that must not."""


SUGGESTIONS = (
    Suggestion("no bank owed another", "No links", {"link_shape": "none"}, on="link_shape"),
    Suggestion("every bank owed every other", "All linked", {"link_shape": "complete"}, on="link_shape"),
    Suggestion("there were no shock", "No shock", {"shock": "none"}),
    Suggestion(
        "its securities lost 8%", "A loss", {"shock": "securities", "shock_size": "8%"}, "securities", "shock"
    ),
    Suggestion("savings were insured", "Insured", {"deposit_insurance": 100_000}, on="savings"),
    Suggestion(
        "nobody had to sell in a hurry", "No fire sales", {"fire_sales": False, "margin_calls": False}
    ),
    Suggestion("there were no capital rule", "No capital rule", {"capital_rule": "0%"}),
    Suggestion(
        "the state put in capital", "State capital", {"rescue_policy": "recapitalise"}, on="capital_rule"
    ),
    Suggestion(
        "the state lent to the bank", "State loan", {"rescue_policy": "last_resort"}, on="capital_rule"
    ),
    Suggestion(
        "loans were at most 60% of value", "Smaller loans", {"loan_to_value": "60%"}, on="loan_to_value"
    ),
    Suggestion("the banker had no bonus", "No bonus", {"banker_bonus": 0}, off="unpaid_banker"),
    Suggestion(
        "the banker were not paid at all",
        "Unpaid banker",
        {"banker_bonus": 0, "banker_salary": 0},
        off="unpaid_banker",
    ),
    Suggestion("the bank had no debt", "No debt", {"bank_debt": 0}),
    Suggestion("the bank repaid £1,000 a round", "Repays £1,000", {"minimum_payment": 1000}),
    Suggestion("loans cost 10% a turn", "Dear loans", {"usual_rate": "10%"}),
    Suggestion("a rescue needed only £500", "Cheap rescue", {"bailout_threshold": 500}),
    Suggestion("players began with £1,500", "Rich players", {"starting_cash": 1500}),
    Suggestion("they played the advanced game", "Advanced game", {"advanced": True}),
    Suggestion("a pair did not double the rent", "No double rent", {"pair_multiple": 1}),
    Suggestion("the fund began at 3,696", "Larger fund", {"fund": 3696}),
    Suggestion("the wage were 100", "Higher wage", {"wage": 100}),
    Suggestion("there were no Officer Jones cards", "No officer", {"officer_cards": 0}),
    Suggestion("nobody could talk their way out", "No excuses", {"talk_cards": 0}),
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


def settings_to_offer(world: World, *, under_way: bool) -> list[Setting]:
    """The settings that can be changed, led by those that the questions ask about."""
    rules = world.tables[0].rules
    asked = [name for each in suggestions_for(rules) for name in each.settings]
    settings = map(rules.setting, dict.fromkeys([*asked, *rules.declared()]))
    is_alone = len(world.tables) == 1
    return [
        each
        for each in settings
        if not (each.opening and under_way) and not (each.rule == LINKS and is_alone)
    ]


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
    altered = rules.differences()
    if suggestion.off in altered or (suggestion.on and suggestion.on not in altered):
        return False
    try:
        return rules.changed(suggestion.settings) != rules
    except InputError:
        return False
