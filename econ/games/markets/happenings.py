"""What the markets add to the game's events. Each shock and each tool of the state keeps its own."""

from typing import Final

from econ.core.events import Happening

COUPON: Final = Happening("coupon", "X1", "Securities pay {who} {amount}.")
INSOLVENT: Final = Happening(
    "insolvent",
    "X2",
    "{Who} owes {amount} more than it owns: it has failed, and may not lend until it is rescued.",
)
WRITTEN_DOWN: Final = Happening(
    "write_down",
    "X5",
    "{Who} writes {amount} off loans that borrowers could not cover, leaving equity of {money}.",
)
WRITTEN_BACK: Final = Happening(
    "write_back", "X5", "{Who} takes back {amount} of its write-downs, making equity {money}."
)
PRICES_MOVED: Final = Happening("prices", "X7", "{detail}.")
FIRE_SALE: Final = Happening(
    "fire_sale", "X8", "{Who} sells {subject} to {whom} for {amount}, to raise cash."
)
BANK_SOLD_DEED: Final = Happening(
    "fire_sale", "X8", "Short of {detail}, {who} sells {subject}, worth {money}, for {amount}."
)
BANK_SOLD_SECURITIES: Final = Happening(
    "fire_sale", "X8", "Short of {detail}, {who} sells securities worth {money} for {amount}."
)
MARGIN_CALL: Final = Happening(
    "margin_call", "X9", "{Who} calls in {amount} from {whom}, whose deeds cover only {money} of the loan."
)
FUNDERS_RUN: Final = Happening(
    "funders_run", "X10", "Funders see capital of {detail} and ask {whom} for {amount} back."
)
FUNDERS_PAID: Final = Happening(
    "funders_paid", "X10", "{Who} pays its funders {amount}, leaving {money} in cash."
)
DEPOSITED: Final = Happening(
    "deposits", "X11", "Players pay their {amount} in notes into {whom}, and get deposits."
)
NOTES_RETURNED: Final = Happening(
    "deposits", "X11", "{Who} turns players' deposits of {amount} back into notes."
)
QUEUE_FORMS: Final = Happening("run", "X12", "{detail} at {whom} for {amount}. It has {money} in cash.")
SAVER_PAID: Final = Happening(
    "saver_paid", "X12", "Saver number {detail} in the queue takes out {amount}, leaving {money} in the till."
)

SHARES_VALUED: Final = Happening("shares_valued", "X15", "{Who}'s {detail} of {whom} is now worth {amount}.")
STATE_SOLD_DEED: Final = Happening("state_sale", "X16", "{Who} sells {subject} to {whom} for {amount}.")
STATE_STEPS_IN: Final = Happening("rescue", "X19", "{Who} chooses {detail}.")
STATE_CANNOT: Final = Happening("rescue_refused", "X19", "{detail}")
STATE_STANDS_BY: Final = Happening(
    "left_to_fail", "X19", "{Who} lets {whom} fail, and no player is asked to rescue it."
)
NOT_ENOUGH: Final = Happening(
    "rescue_failed", "X19", "{Who} still has only {money} in cash, so it is still bust."
)
REOPENED: Final = Happening(
    "reopened", "X19", "{Who} opens again, with {amount} in cash and equity of {money}."
)

SECURITIES_AUCTIONED: Final = Happening(
    "wind_up", "X19", "{Who}'s securities, worth {money}, are sold off for {amount}."
)
WRITE_DOWNS_GO: Final = Happening("wind_up", "X5", "{Who}'s write-downs of {amount} go with its loans.")
OVERDRAFT_LOST: Final = Happening(
    "wind_up", "X11", "{Who} loses the {amount} of payments that {whom} could not settle."
)
STATE_SETTLED: Final = Happening(
    "wind_up", "X14", "{Who} gets {amount} of its loan back from {whom}, and loses {money}."
)
DEPOSITOR_SETTLED: Final = Happening(
    "deposit_settled", "X12", "For {who}, {whom} finds {amount} of a deposit of {money}."
)
INSURANCE_PAID: Final = Happening("insurance", "X12", "{Who} pays {whom} {amount} in deposit insurance.")
