"""Six public-domain US series, 2003 to 2013, shipped so that lessons work offline."""

import csv
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

CAVEAT = (
    "Quarterly means of US federal series, from third-party copies of FRED downloads. Only the peak of "
    "lending standards and unemployment were checked against a second source."
)
_FED = "Federal Reserve Board"


class Series(NamedTuple):
    """What a column measures, who publishes it, and its name on FRED."""

    label: str
    unit: str
    publisher: str
    code: str

    @property
    def source(self) -> str:
        return f"{self.publisher}, FRED series {self.code}"


SERIES = {
    "tightening": Series("Banks making business loans harder to get", "net % of banks", _FED, "DRTSCILM"),
    "business_loans": Series("Business loans outstanding", "$ billion", _FED, "BUSLOANS"),
    "central_bank_assets": Series("The central bank's assets", "$ billion", _FED, "WALCL"),
    "interest_rate": Series("The federal funds rate", "%", _FED, "FEDFUNDS"),
    "housing_starts": Series("New homes begun", "thousands a year", "Census Bureau", "HOUST"),
    "unemployment": Series("Unemployment", "%", "Bureau of Labor Statistics", "UNRATE"),
}


def us_series(name: str) -> dict[str, float]:
    """One of `SERIES` by quarter, such as `2008Q4`. It needs no pandas, which is slow to import."""
    lines = files("econ.study.real").joinpath("us_quarterly.csv").read_text(encoding="utf-8").splitlines()
    return {row["quarter"]: float(row[name]) for row in csv.DictReader(lines)}


def us_quarterly() -> "pd.DataFrame":
    """A column for each of `SERIES` and a row for each quarter: `us_quarterly().tightening["2008Q4"]`."""
    import pandas as pd

    frame = pd.DataFrame({name: us_series(name) for name in SERIES})
    return frame.set_axis(pd.PeriodIndex(frame.index, freq="Q"))
