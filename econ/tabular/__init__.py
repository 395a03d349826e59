"""The one reader of users' spreadsheets: sheets of cells, tables under a header, and numbers."""

from econ.tabular.numbers import is_number, read_numbers
from econ.tabular.sheet import Cell, Sheet, check_cells, text_of
from econ.tabular.sources import Source, Upload, read_sheets
from econ.tabular.table import MOST_TITLE_ROWS, Table, find_table, headed_columns, is_note, is_units

__all__ = [
    "MOST_TITLE_ROWS",
    "Cell",
    "Sheet",
    "Source",
    "Table",
    "Upload",
    "check_cells",
    "find_table",
    "headed_columns",
    "is_note",
    "is_number",
    "is_units",
    "read_numbers",
    "read_sheets",
    "text_of",
]
