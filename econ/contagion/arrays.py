"""The arrays that hold one figure for each bank or loan."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Positions = NDArray[np.intp]


def first_true(flags: Flags) -> int | None:
    """The position of the first flag that is set, if any is."""
    return int(flags.argmax()) if flags.any() else None
