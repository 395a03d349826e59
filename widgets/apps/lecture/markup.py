"""The few shapes of HTML that screens use. Every argument is plain text unless its name says otherwise."""

from collections.abc import Iterable, Sequence

from widgets.kit.text import html_text


def tag(name: str, text: object, style: str = "") -> str:
    return wrap(name, [html_text(text)], style)


def wrap(name: str, html: Iterable[str], style: str = "") -> str:
    classes = f' class="{style}"' if style else ""
    return f"<{name}{classes}>{''.join(html)}</{name}>"


def figure_place(index: int) -> str:
    return f'<div class="cc-talk-figure" data-figure="{index}"></div>'


def card(title: str, html: Iterable[str], *, badge: str = "", style: str = "") -> str:
    """A titled panel. Cards in one `side_by_side` share the width."""
    heading = wrap("h3", [html_text(title), tag("span", badge, "cc-talk-badge") * bool(badge)])
    return wrap("div", [heading, *html], f"cc-talk-card {style}".strip())


def side_by_side(*html: str) -> str:
    return wrap("div", html, "cc-talk-cards")


def points(lines: Iterable[str]) -> str:
    return wrap("ul", (tag("li", line) for line in lines))


def table(headings: Sequence[str], rows_html: Iterable[str], style: str = "") -> str:
    head = wrap("tr", (tag("th", heading) for heading in headings))
    return wrap("table", [head, *rows_html], f"cc-talk-table {style}".strip())
