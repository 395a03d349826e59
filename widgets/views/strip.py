"""The strip that says which game this is, and how it departs from the published rules."""

from econ.playing.moment import Moment
from widgets.kit.text import html_text

_MOST_LISTED = 8


def strip_html(moment: Moment, caveat: str = "") -> str:
    """The scenario, the seed, the extensions that are on at this step, and any other changed settings.

    `caveat` names an extension that is on show although no setting turns it on.
    """
    game, table = moment.game, moment.table
    rules = table.rules
    named = [] if game.scenario.name == "scenario" else [f"Scenario: {game.scenario.name}"]
    facts = [*named, f"Seed {table.seed}"]
    if game.parent is not None:
        facts.append(f"Fork: {game.name}")
    declared = [rules.setting(name) for name in rules.differences()]
    changed = [
        f"{setting.label}: {setting.show(getattr(rules, setting.name))}"
        for setting in declared
        if setting.origin != "extension"
    ]
    extensions = rules.extensions()
    chips = [_chip(fact) for fact in facts]
    if extensions:
        chips.append(_chip(f"Extensions on: {' · '.join(extensions)}", " cc-extension"))
    elif not caveat:
        chips.append(_chip("No extensions" if changed else "Published rules, no extensions"))
    if own_design := game.scenario.edition.own_design:
        chips.append(_chip(f"Our design: {own_design}"))
    if caveat:
        chips.append(_chip(caveat, " cc-extension"))
    if len(changed) > _MOST_LISTED:
        # So long a list would crowd out the pictures, and the extensions.
        chips.append(_chip(f"{len(changed)} other settings changed", tip=" · ".join(changed)))
    elif changed:
        chips.append(_chip(f"Changed: {' · '.join(changed)}"))
    return f'<div class="cc-strip">{"".join(chips)}</div>'


def _chip(text: str, style: str = "", tip: str = "") -> str:
    title = f' title="{html_text(tip)}"' if tip else ""
    return f'<span class="cc-chip{style}"{title}>{html_text(text)}</span>'
