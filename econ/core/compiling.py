"""The compiler's one decorator, which does nothing in plain Python and so needs nothing installed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_options):
        return lambda cls: cls


__all__ = ["mypyc_attr"]
