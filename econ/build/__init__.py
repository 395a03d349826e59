"""The compiled build: `hook` makes it, and `is_compiled` tells whether it is the one running."""

from econ.core import table


def is_compiled() -> bool:
    """Whether the rules are running as machine code rather than as plain Python."""
    return not table.__file__.endswith(".py")
