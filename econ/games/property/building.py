"""Houses and hotels: even building, the shortage, and selling back (M10)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.ledger import BUILDINGS, EQUITY
from econ.core.money import share
from econ.games.property import happenings
from econ.games.property.board import BOARD, GROUP_OF, GROUP_SQUARES, HOTEL, STREET, deed_names, mask_of

if TYPE_CHECKING:
    from econ.games.property.table import PropertyTable


def site_objection(table: PropertyTable, seat: int, square: int) -> str:
    """Why a player could not build on a square even with the cash, or nothing."""
    position, deed = table.position, BOARD[square]
    if deed.kind != STREET:
        return "Only streets can be built on."
    if not position.sets[seat] & deed.bit:
        return "Building needs the whole colour set."
    if position.mortgaged & GROUP_OF[square]:
        return "A street of this set is mortgaged."
    houses = position.houses[square]
    if houses == HOTEL:
        return "It already has a hotel."
    for other in GROUP_SQUARES[square]:
        if position.houses[other] < houses:
            return "Building must go up evenly across the set."
    if houses == HOTEL - 1:
        return "No hotels are left." if position.hotels_out >= table.rules.hotels else ""
    return "No houses are left." if position.houses_out >= table.rules.houses else ""


def build_objection(table: PropertyTable, seat: int, square: int) -> str:
    return site_objection(table, seat, square) or table.cash_objection(seat, table.building_cost(square))


def build(table: PropertyTable, seat: int, square: int) -> None:
    cost, houses = table.building_cost(square), table.position.houses[square] + 1
    seller = table.take_building_stock()
    table.transfer(seat, seller, cost, "building", BUILDINGS)
    table.position.set_houses(square, houses)
    table.spent(cost)
    table.note(
        happenings.BUILT, seat, seller, cost, square, houses, "a hotel" if houses == HOTEL else "a house"
    )
    table.after_spending(square, BOARD[square].house_cost)


def sale_objection(table: PropertyTable, seat: int, square: int) -> str:
    position = table.position
    if position.owner[square] != seat or not position.houses[square]:
        return "There is no building of yours to sell there."
    for other in GROUP_SQUARES[square]:
        if position.owner[other] == seat and position.houses[other] > position.houses[square]:
            return "Buildings must come down evenly across the set."
    return ""


def _levels_after_sale(table: PropertyTable, square: int) -> dict[int, int]:
    """What selling one building leaves on each street that it changes."""
    position = table.position
    spare = table.rules.houses - position.houses_out
    if position.houses[square] < HOTEL or spare >= HOTEL - 1:
        return {square: position.houses[square] - 1}
    # Too few houses are left to break the hotel down, so the whole set drops to one level.
    streets = [each for each in GROUP_SQUARES[square] if position.owner[each] == position.owner[square]]
    level = min(HOTEL - 1, (spare + sum(position.houses[each] % HOTEL for each in streets)) // len(streets))
    return {each: level for each in streets if position.houses[each] > level}


def _count_sold(table: PropertyTable, levels: dict[int, int]) -> int:
    return sum(table.position.houses[street] - level for street, level in levels.items())


def resale_price(table: PropertyTable, square: int) -> int:
    return share(table.building_cost(square), table.rules.building_resale)


def sale_proceeds(table: PropertyTable, square: int) -> int:
    return _count_sold(table, _levels_after_sale(table, square)) * resale_price(table, square)


def sell(table: PropertyTable, seat: int, square: int) -> None:
    _sell_down(table, seat, square, _levels_after_sale(table, square))


def sell_all(table: PropertyTable, seat: int, square: int) -> None:
    """Clear one street, as in a bankruptcy, where no house need stand in for a hotel."""
    _sell_down(table, seat, square, {square: 0})


def _sell_down(table: PropertyTable, seat: int, square: int, levels: dict[int, int]) -> None:
    position = table.position
    sold, each = _count_sold(table, levels), resale_price(table, square)
    buyer = table.find_payer(seat, sold * each, "for buildings")
    if position.owner[square] != seat:
        # Paying bust the bank, and the seller handed it these very streets to rescue it.
        return
    what = ""
    if table.journal is not None:
        one = "a hotel" if position.houses[square] == HOTEL else "a house"
        what = f"{one if sold == 1 else f'{sold} buildings'} on {deed_names(mask_of(list(levels)))}"
    for street, level in levels.items():
        position.set_houses(street, level)
    table.post(seat, EQUITY, BUILDINGS, sold * table.building_cost(square))
    table.transfer(buyer, seat, sold * each, "building sale")
    table.add_building_stock(buyer, sold, each)
    table.note(happenings.BUILDINGS_SOLD, seat, buyer, sold * each, square, sold, what)
    table.after_bank_payment()
