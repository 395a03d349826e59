"""Who lent what to whom, from a user's list of loans or from a matrix in which row lends to column."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from econ.contagion.arrays import Floats, Positions, first_true
from econ.contagion.network import MOST_LOANS, first_unusable, why_unusable
from econ.contagion.roster import AMOUNT_HEADINGS, Roster, is_total
from econ.core.errors import InputError, plain_name, quoted
from econ.tabular import (
    MOST_TITLE_ROWS,
    Cell,
    Sheet,
    Source,
    Table,
    check_cells,
    find_table,
    headed_columns,
    is_note,
    is_number,
    is_units,
    read_numbers,
    read_sheets,
    text_of,
)

_LIST = {
    "lender": ["lender", "lenders", "creditor", "lender_name", "lending_bank", "lender_id"],
    "borrower": ["borrower", "borrowers", "debtor", "borrower_name", "borrowing_bank", "borrower_id"],
    "amount": ["amount", "amounts", "exposure", "loan_amount", "value", "weight", "loan"],
}
_FORMS = (
    "Give a list under the header lender, borrower, amount; or a matrix in which each row lends to "
    "each column, labelled with the banks' names or else in their order."
)


def read_loans(source: Source, roster: Roster, decimal: str | None) -> sparse.coo_array:
    """The matrix of loans among the roster's banks. Repeated pairs add up."""
    sheets = read_sheets(source, "the exposures")
    # One of a list's headings alone may be the corner of a matrix.
    lists = [sheet for sheet in sheets if len(headed_columns(sheet, _LIST)) > 1]
    if lists:
        return _from_list(find_table(lists, _LIST), roster, decimal)
    # One workbook may hold the banks and a matrix, and notes besides.
    others = [sheet for sheet in sheets if not headed_columns(sheet, AMOUNT_HEADINGS)]
    if not others:
        raise InputError(f"{sheets[0].name}: holds banks, not exposures. {_FORMS}")
    grids = [sheet for sheet in others if any(sum(map(is_number, row)) > 1 for row in sheet.rows[:100])]
    if len(grids) > 1:
        raise InputError(f"{grids[0].name} and {grids[1].name} could both be the exposures. Keep only one.")
    return _from_matrix((grids or others)[0], roster, decimal)


def _from_list(table: Table, roster: Roster, decimal: str | None) -> sparse.coo_array:
    roster.check_unit(table, "amount")
    body = table.body
    if len(body.rows) > MOST_LOANS:
        raise InputError(f"{body.name}: has more than the limit of {MOST_LOANS:,} loans.")
    if body.rows and _is_sum_row(table, roster):
        body = body.only(range(len(body.rows) - 1))
    lenders = roster.find_all(body.column(table.columns["lender"]), "lender", body.error)
    borrowers = roster.find_all(body.column(table.columns["borrower"]), "borrower", body.error)
    (amounts,) = read_numbers(body, [table.columns["amount"]], lambda *_: "the amount", decimal=decimal)
    return _checked(body, np.arange(len(lenders)), lenders, borrowers, np.array(amounts, dtype=float), roster)


def _is_sum_row(table: Table, roster: Roster) -> bool:
    last = table.body.only([-1])
    parties = [last.column(table.columns[role])[0] for role in ("lender", "borrower")]
    return any(map(is_total, last.rows[0])) and all(roster.find(party) is None for party in parties)


def _from_matrix(whole: Sheet, roster: Roster, decimal: str | None) -> sparse.coo_array:
    sheet = _labels_first(_without_margins(whole, roster), roster)
    top, left, width = sheet.rows[0], sheet.column(0), max(map(len, sheet.rows))
    if not _has_header(sheet, roster):
        labelled = 2 * sum(map(_is_word, left)) > len(left) or width == len(roster.names) + 1
        return _from_grid(sheet, roster, list(range(labelled, width)), None, labelled, decimal)

    if not _mostly_known(top, roster):
        raise sheet.error(0, f"this is neither the header of a list nor a row of the banks' names. {_FORMS}")
    # Where lenders are not named, a row of dashes is a bank that lends nothing.
    has_units = any(map(_is_word, left[2:])) and left[1] == "" and is_units(sheet.rows[1])
    body = sheet.only(range(1 + has_units, len(sheet.rows)))
    if not body.rows:
        raise InputError(f"{sheet.name}: has the banks' names, but no rows of amounts under them.")
    if plain_name(text_of(top[0])).startswith(("borrow", "debtor")):
        raise sheet.error(0, f"the corner says {quoted(top[0])}, but each row must lend to each column.")
    cornerless = roster.find(top[0]) is not None and top[0] not in top[1:]
    labelled = not cornerless or width > len(top)
    labels = top if cornerless else top[1:]
    columns = {
        at: label for at, label in enumerate(labels, start=labelled) if not _is_extra(label, body, at, roster)
    }
    for index, row in enumerate(body.rows):
        if len(row) > len(labels) + labelled:
            raise body.error(index, f"has more amounts than the {len(labels)} names in the header.")
    borrowers = roster.find_all(
        list(columns.values()), "name", lambda _, cause: sheet.error(0, f"{cause} {_FORMS}")
    )
    if len(set(borrowers)) < len(borrowers):
        raise sheet.error(0, "names the same bank twice.")
    return _from_grid(body, roster, list(columns), borrowers, labelled, decimal)


def _has_header(sheet: Sheet, roster: Roster) -> bool:
    """Whether a matrix's first row names the borrowers."""
    (corner, *labels), banks = sheet.rows[0], len(roster.names)
    if 2 * sum(map(_is_word, labels)) >= max(len(labels), 1):
        return True
    # With numbers for names, only the corner or one row too many shows that they are not amounts.
    is_square = len(sheet.rows) == max(map(len, sheet.rows)) == banks
    if not is_square and (len(sheet.rows) == banks + 1 or corner == ""):
        return True
    if corner == "":
        return _all_known(labels, roster) and _all_known(sheet.column(0)[1:], roster)
    return _is_word(corner) and roster.find(corner) is None and _all_known(labels, roster)


def _from_grid(
    body: Sheet,
    roster: Roster,
    columns: list[int],
    borrowers: Positions | None,
    labelled: bool,
    decimal: str | None,
) -> sparse.coo_array:
    """The loans in a block of amounts. A side with no labels follows the other, or the banks' order."""
    lenders = roster.find_all(body.column(0), "lender", body.error) if labelled else borrowers
    if lenders is None:
        lenders = np.arange(len(roster.names))
    if borrowers is None:
        borrowers = lenders
    if (len(body.rows), len(columns)) != (len(lenders), len(borrowers)):
        raise InputError(
            f"{body.name}: has {len(body.rows):,} rows of up to {len(columns):,} amounts, "
            f"for {len(roster.names):,} banks. {_FORMS}"
        )
    check_cells(body.name, len(lenders) * len(borrowers))
    first_rows: dict[int, int] = {}
    for index, lender in enumerate(lenders.tolist()):
        if first_rows.setdefault(lender, index) != index:
            raise body.error(index, f"{quoted(roster.names[lender])} already has a row.")
    numbers = read_numbers(body, columns, lambda _, at: f"column {at + 1}", decimal=decimal)
    amounts = np.array(numbers, dtype=float).reshape(len(columns), len(lenders)).T
    own = lenders[:, None] == borrowers[None, :]
    # A matrix that never writes 0 for "no loan" leaves it blank. In one that does, a blank is a gap.
    blank_is_zero = own if (amounts[~own] == 0).any() else np.ones_like(own)
    amounts[np.isnan(amounts) & blank_is_zero] = 0.0
    rows, places = np.nonzero(amounts)
    return _checked(body, rows, lenders[rows], borrowers[places], amounts[rows, places], roster)


def _checked(
    body: Sheet, rows: Positions, lenders: Positions, borrowers: Positions, amounts: Floats, roster: Roster
) -> sparse.coo_array:
    names = roster.names
    if (at := first_unusable(amounts)) is not None:
        loan = f"the loan from {quoted(names[lenders[at]])} to {quoted(names[borrowers[at]])}"
        raise body.error(rows[at], f"{loan}: {why_unusable(amounts[at])}")
    if (own := first_true((lenders == borrowers) & (amounts > 0))) is not None:
        raise body.error(rows[own], f"{quoted(names[lenders[own]])} cannot lend to itself.")
    return sparse.coo_array((amounts, (lenders, borrowers)), shape=(len(names), len(names)))


def _without_margins(sheet: Sheet, roster: Roster) -> Sheet:
    """The matrix alone: no titles above it, no notes or sums below it, no empty columns to its left."""

    def starts_matrix(row: Sequence[Cell]) -> bool:
        filled = [cell for cell in row if cell != ""]
        fitting = sum(is_number(cell) or roster.find(cell) is not None for cell in filled)
        return fitting >= min(2, len(roster.names)) or (fitting == len(filled) and row[0] == "")

    top = next((at for at, row in enumerate(sheet.rows[: MOST_TITLE_ROWS + 1]) if starts_matrix(row)), 0)
    kept = [at for at in range(top, len(sheet.rows)) if at == top or not is_note(sheet.rows[at])]
    margin = min(next(at for at, cell in enumerate(sheet.rows[index]) if cell != "") for index in kept)
    if len(kept) > 1 and _is_margin(sheet.rows[kept[-1]][margin], roster):
        kept.pop()
    block = sheet.only(kept)
    if max(map(len, block.rows)) - margin < len(roster.names) and not any(map(_is_word, block.rows[0])):
        return block
    return Sheet(block.name, [row[margin:] for row in block.rows], block.row_numbers, block.delimiter)


def _labels_first(sheet: Sheet, roster: Roster) -> Sheet:
    """A matrix whose lenders are named on the right, with their names moved to the left."""
    last = max(map(len, sheet.rows)) - 1
    left, right = sheet.column(0)[1:], sheet.column(last)[1:]
    if any(map(_is_word, left)) or not all(map(_is_word, right)) or not _all_known(right, roster):
        return sheet
    rows = [(label, *row[:last]) for label, row in zip(sheet.column(last), sheet.rows, strict=True)]
    return Sheet(sheet.name, rows, sheet.row_numbers, sheet.delimiter)


def _is_extra(label: Cell, body: Sheet, column: int, roster: Roster) -> bool:
    """Whether a column holds sums or remarks. One with amounts under an unknown name is a mistake."""
    if roster.find(label) is not None:
        return False
    return is_total(label) or not any(map(is_number, body.column(column)))


def _is_margin(label: Cell, roster: Roster) -> bool:
    return is_total(label) and roster.find(label) is None


def _is_word(cell: Cell) -> bool:
    return any(letter.isalpha() for letter in text_of(cell)) and not is_number(cell)


def _all_known(cells: Sequence[Cell], roster: Roster) -> bool:
    positions = {roster.find(cell) for cell in cells}
    return None not in positions and 0 < len(positions) == len(cells)


def _mostly_known(cells: Sequence[Cell], roster: Roster) -> bool:
    return 2 * sum(roster.find(cell) is not None for cell in cells) >= max(len(cells) - 1, 1)
