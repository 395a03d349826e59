"""The settings that both property games have."""

from dataclasses import dataclass

from econ.core.settings import Rules, count, money, rate, switch


@dataclass(frozen=True, slots=True)
class PropertyRules(Rules):
    starting_cash: int = money(1500, "What each player starts with.", rule="M1", opening=True)
    salary: int = money(200, "What a player gets for passing or landing on Go.", rule="M3")
    auctions: bool = switch(True, "A deed that is declined is auctioned.", rule="M4", origin="option")
    income_tax: int = money(200, "The Income Tax square.", rule="M7")
    super_tax: int = money(100, "The Super Tax square.", rule="M7")
    jackpot: bool = switch(
        False, "Taxes and fines form a jackpot that is won on Free Parking.", rule="M7", origin="option"
    )
    us_cards: bool = switch(
        False, "Play with the US decks instead of the London ones.", rule="M8", origin="option", opening=True
    )
    jail_fine: int = money(50, "What it costs to leave jail.", rule="M9")
    jail_tries: int = count(3, "Tries for a double before a prisoner must pay.", rule="M9", low=1, high=20)
    houses: int = count(32, "Houses in the supply.", rule="M10", high=88, opening=True)
    hotels: int = count(12, "Hotels in the supply.", rule="M10", high=22, opening=True)
    building_resale: int = rate(5000, "The share of its cost that a building sells back for.", rule="M10")
    mortgage_share: int = rate(5000, "The share of a deed's price that a mortgage pays.", rule="M11", low=100)
    mortgage_rate: int = rate(1000, "The interest on redeeming a mortgage.", rule="M11")
    real_board: bool = switch(
        False, "People throw real dice and draw real cards, and say what they got.", origin="option"
    )
