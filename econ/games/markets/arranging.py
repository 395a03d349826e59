"""Sets out the bank's securities, its savers and a scenario's `[[shocks]]`."""

from econ.core.document import Section
from econ.core.ledger import DEPOSITS, EQUITY, SAVINGS, SECURITIES
from econ.core.parties import BANK, SAVERS
from econ.games.credit_crunch import arranging
from econ.games.markets import funding, orders, shocks
from econ.games.markets.markets import NONE
from econ.games.markets.table import MarketTable

MARKET_KEYS = ("shocks",)


def arrange(table: MarketTable, section: Section, players: list[Section]) -> None:
    arranging.arrange(table, section, players)
    rules, markets = table.rules, table.markets
    markets.in_use = rules.uses_markets()
    markets.securities_face = rules.securities
    table.post(BANK, SECURITIES, EQUITY, rules.securities)
    if rules.savings:
        each, odd = divmod(rules.savings, rules.savers)
        markets.saver_balances = [each + (saver < odd) for saver in range(rules.savers)]
        table.post(BANK, EQUITY, DEPOSITS, rules.savings)
        table.post(SAVERS, SAVINGS, EQUITY, rules.savings)
    if rules.deposits:
        funding.open_deposits(table)
    for entry in section.sections("shocks", orders.KEYS):
        order = orders.read(entry)
        if order.name in shocks.SHOCKS and (objection := shocks.objection(table, order.name)):
            entry.refuse(objection)
        if order.name != NONE:
            markets.in_use = True
            orders.add(table, order)
