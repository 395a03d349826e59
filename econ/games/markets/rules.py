"""The settings of the markets and the state. With every one at its default, the game is the published one."""

from dataclasses import dataclass
from functools import cache, partial

from econ.core import settings
from econ.core.errors import InputError
from econ.core.money import WHOLE
from econ.games.credit_crunch.rules import CrunchRules
from econ.games.markets.markets import CASE_BY_CASE, FAIL, MOST_SAVERS, NONE
from econ.games.markets.shocks import SHOCKS
from econ.games.markets.tools.registry import TOOLS

choice = partial(settings.choice, origin="extension")
count = partial(settings.count, origin="extension")
money = partial(settings.money, origin="extension")
rate = partial(settings.rate, origin="extension")
switch = partial(settings.switch, origin="extension")


@dataclass(frozen=True, slots=True)
class MarketRules(CrunchRules):
    securities: int = money(
        0,
        "Outside assets, such as sub-prime bonds, that the bank starts with.",
        rule="X1",
        opening=True,
        usual=(0, 10_000),
    )
    securities_yield: int = rate(
        0, "What securities pay each round, on their value.", rule="X1", usual=(0, 100)
    )
    no_mortgages: bool = switch(
        False, "The bank gives no mortgages, so all its credit is of a kind that it can refuse.", rule="X2"
    )
    capital_rule: int = rate(
        0,
        "The least equity that the bank must keep, as a share of its risk assets. 0% is no rule.",
        rule="X2",
        usual=(0, 2000),
    )
    loan_to_value: int = rate(
        0,
        "The most that a borrower may owe, as a share of his deeds' value. 0% is no cap.",
        rule="X3",
        high=5 * WHOLE,
        usual=(0, 12_500),
    )
    mark_to_market: bool = switch(
        False, "The bank carries a loan at no more than the borrower's cash and deeds would fetch.", rule="X5"
    )
    unpaid_banker: bool = switch(
        False, "The bank pays its banker nothing: he gets an ordinary salary from the pile.", rule="X6"
    )
    pay_cap: int = money(
        0, "The most that the banker is paid at Go. £0 is no cap.", rule="X6", usual=(0, 1400)
    )
    lending_bonus: int = rate(
        0,
        "In place of his bonus, the banker gets this share of all that he lends.",
        rule="X6",
        usual=(0, 5000),
    )
    expects_rescue: bool = switch(
        False,
        "An assumption about bots: a banker who expects a rescue lends whatever the rules allow.",
        rule="X6",
    )

    price_impact: int = rate(
        0,
        "How far prices would move if the whole board were bought or sold off at once.",
        rule="X7",
        high=5 * WHOLE,
        usual=(0, 2 * WHOLE),
    )
    price_recovery: int = rate(
        500, "How much of the way back to normal prices move each round.", rule="X7", usual=(0, 2500)
    )
    bot_houses: int = count(
        5,
        "An assumption about bots: the most houses that they put on a street. 5 is a hotel.",
        rule="X7",
        high=5,
    )
    wary_rounds: int = count(
        0, "An assumption about bots: rounds after a refusal in which they keep twice the cash.", rule="X4"
    )
    fire_sales: bool = switch(
        False, "A player who cannot pay may sell deeds to the pile at today's prices.", rule="X8"
    )
    bank_fire_sales: bool = switch(
        False, "A bank short of cash or capital sells its deeds and securities at a discount.", rule="X8"
    )
    sale_discount: int = rate(
        2500,
        "What each £1,000 that the bank has lately sold takes off the price of its next sale.",
        rule="X8",
        usual=(0, WHOLE),
    )
    margin_calls: bool = switch(
        False, "A lender may call in the part of a loan that its collateral no longer covers.", rule="X9"
    )

    run_threshold: int = rate(
        0, "Below this capital ratio, funders pull out each round. 0% is never.", rule="X10", usual=(0, 1200)
    )
    run_share: int = rate(2000, "The share of the debt that funders then take back each round.", rule="X10")
    deposits: bool = switch(
        False, "Players' money is a balance at the bank, so lending creates money.", rule="X11"
    )
    savings: int = money(
        0, "What the bank owes outside savers at the start.", rule="X12", opening=True, usual=(0, 20_000)
    )
    savers: int = count(
        20, "How many savers share those savings.", rule="X12", opening=True, low=1, high=MOST_SAVERS
    )
    saver_comfort: int = rate(400, "The capital ratio below which savers start to worry.", rule="X12")
    herding: int = rate(
        WHOLE,
        "The alarm that savers feel at a queue that would take all the bank's cash.",
        rule="X12",
        high=5 * WHOLE,
        usual=(0, 2 * WHOLE),
    )
    deposit_insurance: int = money(
        0, "What the state guarantees each depositor if the bank fails.", rule="X12", usual=(0, 1000)
    )

    shock: str = choice((NONE, *SHOCKS), "A shock that strikes as a round opens.", rule="X13")
    shock_round: int = count(8, "The round in which that shock strikes.", rule="X13", low=1)
    shock_size: int = rate(800, "The size of that shock.", rule="X13", low=-WHOLE, usual=(0, WHOLE))

    rescue_policy: str = choice(
        (NONE, *TOOLS, FAIL, CASE_BY_CASE),
        "What the state does for a bank that is bust or short of capital.",
        rule="X14–X19",
    )
    rescue_ratio: int = rate(1600, "The capital ratio that a rescue restores.", rule="X15", usual=(0, 3000))
    rescue_cash: int = money(
        1000, "The cash that a rescue leaves in the till, after what is due.", rule="X14", low=1
    )
    penalty_rate: int = rate(
        100, "What the last resort charges each round, above the bank's own rate.", rule="X14"
    )
    lend_to_insolvent: bool = switch(False, "The last resort lends even to an insolvent bank.", rule="X14")
    state_loan: int = money(
        0,
        "What the last resort lends a bank that is short of capital but not of cash.",
        rule="X14",
        usual=(0, 5000),
    )
    state_loan_rounds: int = count(10, "Rounds before the bank starts to repay the state.", rule="X14")
    buy_at_face: bool = switch(
        False, "The state pays face value for assets, not what they would fetch.", rule="X16"
    )
    bail_in_writes_off: bool = switch(False, "Creditors who are bailed in get no shares.", rule="X17")
    bail_in_stay: int = count(3, "Rounds for which creditors who are bailed in must wait.", rule="X17", low=1)

    def check(self) -> None:
        CrunchRules.check(self)  # A dataclass with slots cannot use `super()`.
        if self.shock != NONE and self.shock_size < 0 and not SHOCKS[self.shock].reversible:
            raise InputError(f"shock_size: a {self.shock} shock cannot be negative.")

    def uses_markets(self) -> bool:
        return any(getattr(self, name) != default for name, default in market_defaults().items())


@cache
def market_defaults() -> dict[str, settings.Value]:
    published = CrunchRules.declared()
    return {name: each.default for name, each in MarketRules.declared().items() if name not in published}
