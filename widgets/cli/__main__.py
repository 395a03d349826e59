"""`python -m widgets.cli`, for when the `credit-crunch` script is not on the path."""

import sys

from widgets.cli import main

if __name__ == "__main__":
    sys.exit(main())
