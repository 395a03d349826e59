"""The part of a position that the markets and the state add."""

from typing import ClassVar, Final

from econ.core.money import WHOLE
from econ.core.state import Allowed, Facts, Part

NONE: Final = "none"
PRIVATE: Final = "private"
FAIL: Final = "fail"
WAIT: Final = "wait"
CASE_BY_CASE: Final = "case_by_case"
MOST_SAVERS: Final = 100


class Markets(Part):
    FIELDS: ClassVar[tuple[str, ...]] = (
        "in_use",
        "refused_sound",
        "refused_in",
        "failed",
        "lent_at_pay_day",
        "price_index",
        "securities_face",
        "lately_sold",
        "fire_sold",
        "on_deposit",
        "saver_balances",
        "queue",
        "queue_claims",
        "queue_served",
        "rumour",
        "rate_rise",
        "salary_left",
        "agenda",
        "shocks_off",
        "outlay",
        "returns",
        "rescues",
        "state_stake",
        "creditor_stake",
        "nationalised",
        "state_lent_in",
        "stay_until",
    )

    def __init__(self, seats: int) -> None:
        self.in_use = False
        """Whether any extension has been set or any action taken. Until then, no hook does anything."""
        self.refused_sound = 0
        """Credit refused only because of the bank's own state."""
        self.refused_in: list[int] = [0] * seats
        """The round in which the bank last refused each player."""
        self.failed = False
        """Found insolvent under a capital rule, and not rescued since."""
        self.lent_at_pay_day = 0
        self.price_index: int = WHOLE
        self.securities_face = 0
        self.lately_sold = 0
        """What the bank has sold off that the market has not yet absorbed."""
        self.fire_sold = 0
        self.on_deposit = False
        """Whether players' money is now a balance at the bank. It follows the setting as a turn opens."""
        self.saver_balances: list[int] = []
        self.queue: list[int] = []
        """The savers in the latest run, in order."""
        self.queue_claims: list[int] = []
        self.queue_served = 0
        self.rumour = 0
        self.rate_rise = 0
        self.salary_left: int = WHOLE
        self.agenda: list[str] = []
        """Shocks and rescues still to come: see `orders`."""
        self.shocks_off = False
        self.outlay = 0
        self.returns = 0
        self.rescues = 0
        """How many times a tool of the state has acted."""
        self.state_stake = 0
        self.creditor_stake = 0
        self.nationalised = False
        self.state_lent_in = 0
        self.stay_until = 0
        """The first round in which bailed-in creditors may be paid again."""

    def allowed(self, seats: int) -> Allowed:
        return {"queue": range(MOST_SAVERS), "queue_served": range(MOST_SAVERS + 1)}

    def write(self, facts: Facts) -> None:
        # Every event compares the facts, so a published game is spared those that cannot have changed.
        if self.in_use:
            super().write(facts)
        else:
            facts["refused_sound"] = self.refused_sound
