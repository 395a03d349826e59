"""The real crunch, with which the lecture opens and closes."""

from econ.study.real import FACTS, SERIES, us_series
from widgets.apps.lecture.markup import card, points, side_by_side, tag, wrap
from widgets.apps.lecture.slides import REAL, Exercise, Part, Poll, Slide, on_paper, revealed
from widgets.apps.lecture.story import Story
from widgets.figures.lecture.history import loans_figure, standards_figure
from widgets.figures.lecture.room import BESIDE_POLL, WIDE

QUESTION = "Why would a bank refuse someone who can repay?"
_REASONS = [
    "It has run out of cash",
    "It wants a higher rate",
    "It has lost money on others",
    "It has turned greedy",
]
_STORIES = ["Short of cash", "Thin equity", "Rescue by loan", "Rescue by shares"]
_MATCHES = {
    "northern_rock_run": (
        [0, 2],
        "Northern Rock ran short of cash, and was lent some",
        "It relied on short loans from the markets, and they were not "
        "renewed. Like our first bank, it could not "
        "meet what was due.",
    ),
    "lehman": (
        [1],
        "Lehman stood on a thin cushion",
        "That is our bank of 100 with equity of 4. A small fall in its "
        "assets could wipe out its owners, so its "
        "lenders fled.",
    ),
    "rbs": (
        [3],
        "RBS was rescued with shares",
        "Emergency loans had kept its doors open, but only new equity could cover its losses.",
    ),
}
_CHAIN = [
    "A small loss",
    "comes out of thin equity,",
    "which carries many times as much lending,",
    "so good borrowers are refused.",
]


def _series(column: str) -> dict[str, float]:
    return {quarter: value for quarter, value in us_series(column).items() if "2007" < quarter < "2011"}


def _source(column: str) -> str:
    return f"{REAL} · {SERIES[column].source}, from a third party's copy"


def _quotation(small: str, large: str) -> str:
    return wrap("div", [tag("small", small), tag("p", large)], "cc-talk-quotation")


def opening(_story: Story) -> Part:
    standards = _series("tightening")
    peak = max(standards, key=standards.__getitem__)
    chart = Slide(
        f"In {peak[:4]}, most US banks made it harder to borrow",
        f"At the peak, a net {standards[peak]:.0f}% were tightening their terms for businesses. "
        "When even sound borrowers cannot get loans, it is called a credit crunch.",
        [standards_figure(standards, WIDE)],
        origin=_source("tightening"),
    )
    question = Slide(
        QUESTION,
        "Write your answer in one sentence, then vote. We come back to it at the end.",
        html=_quotation(
            "Imagine", "You have never missed a payment. Your bank earns its living by lending. It says no."
        ),
        poll=Poll("first thoughts", _REASONS),
    )
    exercise = Exercise(
        f"Before the lecture, in one sentence. {QUESTION}", "Any answer will do: it is rewritten at the end."
    )
    return Part("The puzzle", 3, [chart, question], [exercise])


def back_to_2008(_story: Story) -> Part:
    slides = []
    for key, (right, heading, why) in _MATCHES.items():
        fact = FACTS[key]
        question = Slide(
            "Which part of our story is this?",
            html=_quotation(fact.when, fact.text),
            origin=f"{REAL} · Source: {fact.source}",
            poll=Poll(key, _STORIES),
        )
        slides += [question, revealed(question, right, heading, why)]
    loans, began = _series("business_loans"), "2007Q3"
    peak, trough = max(loans, key=loans.__getitem__), min(loans, key=loans.__getitem__)
    question = Slide(
        "What did business loans do over the next year?",
        "US banks began to tighten their terms in the second half of 2007.",
        [loans_figure(loans, BESIDE_POLL, known_to=began)],
        origin=_source("business_loans"),
        poll=Poll("business loans", ["They fell", "They stayed level", "They rose"]),
    )
    answer = revealed(
        question,
        [2],
        f"They rose until late {peak[:4]}, and only then fell",
        f"Firms drew on credit that had already been promised. By {trough[:4]} loans were "
        f"{1 - loans[trough] / loans[peak]:.0%} below their peak. In our game, lending stops at once.",
        figures=[loans_figure(loans, BESIDE_POLL, known_to=max(loans))],
    )
    limits = Slide("What the game gets right, and what it leaves out", html=_limits())
    return Part("Back to 2008", 5, [*slides, question, answer, limits], [on_paper(question, answer)])


def _limits() -> str:
    columns = {
        "True of real banks": [
            "Losses come out of thin equity.",
            "Short of equity, they lend less.",
            "Being broke is not the same as lacking cash.",
        ],
        "Only in the game": [
            "The first bank starts hopelessly broke.",
            "It lends notes from a till. Real banks create deposits as they lend.",
            "We chose the loss, and when it came.",
        ],
        "Left out": [
            "Firms, jobs and wages.",
            "Mortgages packaged, sold on and misjudged.",
            "Fear: nobody knew which banks held the losses.",
        ],
    }
    return side_by_side(
        *(card(title, [points(lines)], style="cc-talk-panel") for title, lines in columns.items())
    )


def closing(_story: Story) -> Part:
    question = Slide(
        QUESTION,
        "Rewrite the sentence that you wrote at the start, then vote again.",
        html=_quotation(
            "Once more", "You have never missed a payment. Your bank earns its living by lending. It says no."
        ),
        poll=Poll("second thoughts", _REASONS, earlier="first thoughts"),
    )
    answer = revealed(
        question,
        [2],
        "Because it has lost money on somebody else",
        "That is the crunch that we saw. In 2008 lack of cash, and fear of more losses, made it worse.",
        html=wrap("ol", (tag("li", link) for link in _CHAIN), "cc-talk-chain"),
    )
    exercise = Exercise(f"After the lecture, in one sentence. {QUESTION}", " ".join(_CHAIN))
    return Part("The answer", 3, [question, answer], [exercise])
