"""What really happened: US series, dated facts with their sources, and users' own FRED downloads."""

from econ.study.real.facts import FACTS, Fact
from econ.study.real.fred import read_fred
from econ.study.real.series import CAVEAT, SERIES, Series, us_quarterly, us_series

__all__ = ["CAVEAT", "FACTS", "SERIES", "Fact", "Series", "read_fred", "us_quarterly", "us_series"]
