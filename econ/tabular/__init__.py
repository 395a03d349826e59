"""The one reader of users' spreadsheets: sheets of cells, tables under a header, and numbers."""

from econ.tabular.numbers import read_numbers
from econ.tabular.sheet import Cell, Sheet, text_of
from econ.tabular.sources import Source, Upload, read_sheets
from econ.tabular.table import Table, find_table

__all__ = [
    "Cell",
    "Sheet",
    "Source",
    "Table",
    "Upload",
    "find_table",
    "read_numbers",
    "read_sheets",
    "text_of",
]
