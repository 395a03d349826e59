"""The crunch as a chain: loss, capital, room to lend, credit, spending, prices, and one borrower refused."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from econ.core.money import WHOLE
from econ.games.credit_crunch.valuing import deeds_worth
from econ.games.markets.credit import read_request
from econ.playing.moment import Moment
from econ.playing.rounds import RoundRecord
from econ.playing.unshocked import without_shocks
from widgets.figures.labels import initial, party_label
from widgets.figures.markets.reading import SOUND_REFUSAL, first, latest, market_table
from widgets.kit import palette
from widgets.kit.figure import Figure
from widgets.kit.sketch import Sketch
from widgets.kit.text import money, plot_text

WIDTH, HEIGHT = 1090, 350
GAP = 22
CHART_TOP, CHART_BOTTOM, CARD_BOTTOM = 116, 228, 254
ROUNDS_SHOWN = 30


def ratio_words(points: float) -> str:
    return f"{points / 100:.1f}%".replace("-", "−")


def _pounds(amount: float) -> str:
    return money(amount, short=abs(amount) >= 10**5)


class Link(NamedTuple):
    title: str
    measure: str
    caption: str
    write: Callable[[float], str]
    is_flow: bool = False


LINKS = (
    Link("Loss", "bank_equity", "the bank's equity", _pounds),
    Link("Capital", "capital_ratio", "equity ÷ risk assets", ratio_words),
    Link("Room to lend", "room_to_lend", "by capital and cash", _pounds),
    Link("Credit", "lent", "", _pounds, True),
    Link("Spending", "spent", "", _pounds, True),
    Link("Prices", "price_index", "of the printed price", lambda points: f"{points / 100:.0f}%"),
)


def crunch_figure(moment: Moment, *, links: int = len(LINKS)) -> Figure:
    """The chain at a moment, over the same game without its shock. `links` reveals only the first few."""
    table, shock = market_table(moment), first(moment, "shock")
    records = moment.rounds()
    twin = without_shocks(shock, moment).rounds() if shock and moment.step > shock.step else []
    if shock and not twin:
        twin = moment.game.at(shock.step - 1, table=moment.table_index).rounds()
    start = moment.game.at(shock.step - 1 if shock else 0, table=moment.table_index).table.running_totals()
    since = "since the shock" if shock else "so far"
    refused = records[-1].totals["refused"] - start["refused"]
    guides = {"capital_ratio": table.rules.capital_rule, "price_index": WHOLE}

    sketch = Sketch(WIDTH, HEIGHT)
    width = (WIDTH - GAP * (len(LINKS) - 1)) / len(LINKS)
    for place, link in enumerate(LINKS):
        left = place * (width + GAP)
        middle = left + width / 2
        sketch.box((left, 0), (width, CARD_BOTTOM), palette.PANEL)
        if place:
            sketch.arrow([(left - GAP + 1, 52), (left - 1, 52)], palette.MUTED, width=3)
        sketch.words((middle, 17), f"<b>{place + 1}  {link.title}</b>", size=18)
        if place >= links:
            sketch.words((middle, 140), "?", size=48, colour=palette.MUTED)
            continue
        now = _headline(link, records, start)
        otherwise = _headline(link, twin, start) if twin else now
        sketch.words(
            (middle, 50),
            f"<b>{link.write(now)}</b>",
            size=30,
            colour=palette.BAD if now < otherwise else palette.INK,
        )
        caption = link.caption or (
            f"lent of {_pounds(now + refused)} asked" if link.measure == "lent" else since
        )
        sketch.words((middle, 78), caption, size=15)
        if twin:
            sketch.words(
                (middle, 98), f"no shock: <b>{link.write(otherwise)}</b>", size=15, colour=palette.MUTED
            )
        _chart(
            sketch,
            left + 10,
            width - 20,
            link,
            records,
            twin,
            guides.get(link.measure, 0),
            shock.round if shock else None,
        )
    _key(sketch, bool(twin))
    if links > 3:
        _borrower(sketch, moment)
    return sketch.figure()


def _headline(link: Link, records: Sequence[RoundRecord], start: dict[str, int]) -> int:
    last = records[-1]
    return last.totals[link.measure] - start[link.measure] if link.is_flow else last.figures[link.measure]


def _chart(
    sketch: Sketch,
    left: float,
    width: float,
    link: Link,
    records: Sequence[RoundRecord],
    twin: Sequence[RoundRecord],
    guide: int,
    shock_round: int | None,
) -> None:
    """Rounds run from left to right. The scale comes from the past alone, so it gives nothing away."""
    records = records[-ROUNDS_SHOWN:]
    first_round = records[0].round
    mine = {record.round: record.figures[link.measure] for record in records}
    theirs = {record.round: record.figures[link.measure] for record in twin if record.round in mine}
    refused = {record.round: record.figures["refused"] * (link.measure == "lent") for record in records}
    values = [guide, *(mine[round] + refused[round] for round in mine), *theirs.values()]
    if link.measure != "price_index":
        values.append(0)
    low, high = min(values), max(values)
    pace = width / max(len(records), 10)

    def at(round: int, value: float) -> tuple[float, float]:
        rise = (value - low) / (high - low) if high > low else 0.0
        return left + (round - first_round + 0.5) * pace, CHART_BOTTOM - rise * (CHART_BOTTOM - CHART_TOP)

    level = at(first_round, guide)[1]
    is_rule = link.measure == "capital_ratio" and guide > 0
    sketch.line(
        [(left, level), (left + width, level)],
        palette.WARNING if is_rule else palette.MUTED,
        width=1.5 if is_rule else 1,
    )
    if is_rule:
        below = level + 11 < CHART_BOTTOM
        sketch.words(
            (left, level + (11 if below else -11)),
            f"rule {guide / 100:g}%",
            size=14,
            colour=palette.WARNING,
            align="left",
        )
    if shock_round is not None and shock_round >= first_round:
        edge = at(shock_round, low)[0] - pace / 2
        sketch.box(
            (edge, CHART_TOP - 4),
            (left + width - edge, CHART_BOTTOM - CHART_TOP + 8),
            palette.faded(palette.BAD, 0.08),
        )
    if theirs:
        sketch.line([at(*point) for point in theirs.items()], palette.MUTED, width=2, dash="dot")
    if link.is_flow:
        for round, value in mine.items():
            (x, top), summit = at(round, value), at(round, value + refused[round])[1]
            sketch.box((x - pace * 0.4, top), (pace * 0.8, level - top), palette.ACCENT)
            if refused[round]:
                sketch.box((x - pace * 0.4, summit), (pace * 0.8, top - summit), palette.BAD, hatched=True)
    else:
        points = [at(*point) for point in mine.items()]
        sketch.line(points, palette.ACCENT, width=3.5)
        sketch.badge(points[-1], 9, palette.ACCENT)
    sketch.words(
        (left + width / 2, 243), f"rounds {first_round} to {records[-1].round}", size=13, colour=palette.MUTED
    )


def _key(sketch: Sketch, shocked: bool) -> None:
    left = WIDTH - 180
    sketch.box((left, 275), (26, 8), palette.ACCENT)
    sketch.words((left + 34, 279), "this game", size=15, align="left")
    sketch.box((left, 297), (26, 14), palette.BAD, hatched=True)
    sketch.words((left + 34, 304), "credit refused", size=15, align="left")
    if shocked:
        sketch.line([(left, 329), (left + 26, 329)], palette.MUTED, dash="dot")
        sketch.words((left + 34, 329), "same dice, no shock", size=15, align="left")


def _borrower(sketch: Sketch, moment: Moment) -> None:
    refusal = latest(moment, SOUND_REFUSAL)
    request = read_request(refusal.event) if refusal else None
    sketch.box((0, 264), (WIDTH - 196, 84), palette.faded(palette.BAD, 0.08) if request else palette.PANEL)
    if refusal is None or request is None:
        sketch.words(
            (20, 306), "No sound borrower has been refused.", size=20, colour=palette.MUTED, align="left"
        )
        return
    table, seat = market_table(refusal), request.borrower
    name, owes, deeds = party_label(table, seat), table.players[seat].owes, deeds_worth(table, seat)
    sketch.badge((38, 306), 50, palette.party_colour(seat), initial(table, seat))
    lines = (
        f"<b>Round {refusal.round}: {name} asks for {money(request.refused)} and is refused.</b>",
        f"{name} is sound: no arrears, {money(owes) if owes else 'nothing'} owed, and deeds worth {money(deeds)}.",
        f"The reason is the bank's <b>{request.reason}</b>{plot_text(_quotation(refusal.sentence))}",
    )
    for top, size, line in zip((281, 308, 332), (21, 17, 17), lines, strict=True):
        sketch.words((76, top), line, size=size, align="left")


def _quotation(sentence: str) -> str:
    _, mark, said = sentence.rpartition(": “")
    return mark + said if mark else "."
