"""What a player may do at will, on his own turn or while raising money."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.parties import is_player
from econ.core.questions import NOT_AN_ANSWER, Answer, Choice
from econ.games.property import building, mortgages
from econ.games.property.board import BOARD, SQUARES, STREET, squares_in
from econ.games.property.deals import negotiate

if TYPE_CHECKING:
    from econ.games.property.table import PropertyTable


def action_objection(table: PropertyTable, party: int, action: Answer) -> str:
    verb, square = action.verb, action.subject
    if action.details:
        deal = table.read_deal(party, action)
        return NOT_AN_ANSWER if deal is None else deal.objection()
    if not 0 <= square < SQUARES:
        return NOT_AN_ANSWER
    if verb == "redeem":
        return mortgages.redemption_objection(table, party, square)
    if not is_player(party):
        return "The bank neither builds nor mortgages."
    if verb == "build":
        return building.build_objection(table, party, square)
    if verb == "sell_building":
        return building.sale_objection(table, party, square)
    if verb == "mortgage":
        return mortgages.mortgage_objection(table, party, square)
    return NOT_AN_ANSWER


def act(table: PropertyTable, party: int, action: Answer) -> None:
    verb, square = action.verb, action.subject
    if verb == "build":
        building.build(table, party, square)
    elif verb == "sell_building":
        building.sell(table, party, square)
    elif verb == "mortgage":
        mortgages.mortgage(table, party, square)
    elif verb == "redeem":
        mortgages.redeem(table, party, square, table.redemption_cost(square))
    else:
        deal = table.read_deal(party, action)
        if deal is not None:
            negotiate(deal)


def deed_choices(table: PropertyTable, party: int) -> list[Choice]:
    """Everything that might be done with each of a party's deeds, with any reason why not."""
    position = table.position
    options: list[tuple[str, int, str]] = []
    for square in squares_in(position.holdings[party]):
        name = BOARD[square].name
        if position.mortgaged >> square & 1:
            options.append(
                ("redeem", square, f"Redeem {name} for {table.money(table.redemption_cost(square))}")
            )
        elif is_player(party):
            value = table.money(mortgages.mortgage_value(table, square))
            options.append(("mortgage", square, f"Mortgage {name} for {value}"))
        if is_player(party) and BOARD[square].kind == STREET:
            options.append(
                ("build", square, f"Build on {name} for {table.money(table.building_cost(square))}")
            )
            if position.houses[square]:
                proceeds = table.money(building.sale_proceeds(table, square))
                options.append(("sell_building", square, f"Sell a building on {name} for {proceeds}"))
    return [
        Choice(Answer(verb, square), label, table.action_objection(party, Answer(verb, square)))
        for verb, square, label in options
    ]
