"""A run: savers in a queue, served in order until the cash is gone."""

from itertools import accumulate

from econ.core.parties import BANK
from econ.games.credit_crunch.bank import COLLAPSED, OPEN
from econ.playing.moment import Moment
from widgets.figures.markets.reading import latest, market_table
from widgets.kit import palette
from widgets.kit.figure import Figure, placeholder
from widgets.kit.sketch import Sketch
from widgets.kit.text import money

WIDTH, HEIGHT = 600, 350
LEFT = 140
TILL_TOP, TILL_BOTTOM = 84, 300


def queue_figure(moment: Moment) -> Figure:
    """The latest run: who has been paid, who is waiting, and whom the cash will not reach."""
    table = market_table(moment)
    markets, began = table.markets, latest(moment, "run")
    if not markets.saver_balances:
        return placeholder("This bank has no outside savers. Try the scenario bank_run.")
    queue, served = markets.queue_claims, markets.queue_served
    shut = table.bank.status == COLLAPSED
    cash = 0 if shut else max(0, table.cash[BANK])
    reached = served + sum(total <= cash for total in accumulate(queue[served:]))
    at_home = [
        saver
        for saver, balance in enumerate(markets.saver_balances)
        if saver not in markets.queue and (balance or shut)
    ]

    sketch = Sketch(WIDTH, HEIGHT)
    if began is None:
        headline = "No queue: nobody fears for her money."
    elif served == len(queue):
        headline = f"Round {began.round}: the whole queue of {served} is paid."
    elif table.bank.status == OPEN:
        headline = f"Round {began.round}: {len(queue) - served} of {len(queue)} are still in the queue."
    else:
        headline = f"The cash is gone, with {len(queue) - served} of {len(queue)} still in the queue."
    sketch.words((4, 18), f"<b>{headline}</b>", size=22, align="left")
    cap = table.rules.deposit_insurance
    insured = f"Each saver is insured for {money(cap)}." if cap else "Nobody is insured."
    standing = "The bank has collapsed" if shut else f"The bank's equity is {money(table.net_worth(BANK))}"
    sketch.words((4, 46), f"{standing}. {insured}", size=17, colour=palette.MUTED, align="left")

    full = max(1, cash, began.event.number if began else 0)
    height = (TILL_BOTTOM - TILL_TOP) * cash / full
    sketch.box((4, TILL_TOP), (110, TILL_BOTTOM - TILL_TOP), palette.PANEL, edge=palette.BANK, edge_width=2)
    sketch.box((4, TILL_BOTTOM - height), (110, height), palette.faded(palette.GOOD, 0.45))
    sketch.words((59, TILL_TOP + 18), "The till", size=17)
    sketch.words(
        (59, TILL_TOP + 46),
        f"<b>{money(cash, short=True)}</b>",
        size=24,
        colour=palette.INK if cash else palette.BAD,
    )

    groups = (
        (f"Paid: {money(sum(queue[:served]))}", range(served), palette.GOOD, "circle"),
        (f"Waiting: {money(sum(queue[served:reached]))}", range(served, reached), palette.ACCENT, "circle"),
        (
            f"{'Too late' if shut else 'No cash for'}: {money(sum(queue[reached:]))}",
            range(reached, len(queue)),
            palette.BAD,
            "square",
        ),
    )
    rows = [
        (label, [str(place + 1) for place in places], colour, symbol)
        for label, places, colour, symbol in groups
        if places
    ]
    if at_home:
        rows.append((f"At home: {len(at_home)}", [""] * len(at_home), palette.PILE, "circle"))
    across = 10 if len(markets.saver_balances) <= 20 else 25
    pace, top = (WIDTH - LEFT) / across, 84.0
    lines = sum(-(-len(row[1]) // across) for row in rows)
    drop = min(pace, (HEIGHT - top - 26 * len(rows)) / max(1, lines))
    for label, tickets, colour, symbol in rows:
        sketch.words(
            (LEFT, top + 6),
            f"<b>{label}</b>",
            size=17,
            colour=palette.MUTED if colour == palette.PILE else colour,
            align="left",
        )
        for place, ticket in enumerate(tickets):
            at = (LEFT + pace * (place % across + 0.5), top + 18 + drop * (place // across + 0.5))
            sketch.badge(at, drop * 0.86, colour, ticket, symbol=symbol)
        top += 26 + drop * -(-len(tickets) // across)
    sketch.words((59, 324), "first come,<br>first served", size=14, colour=palette.MUTED)
    return sketch.figure()
