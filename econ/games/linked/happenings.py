"""The events of links between banks. Each is recorded at the table whose turn it is."""

from typing import Final

from econ.core.events import Happening

BORROWED: Final = Happening("interbank_loan", "C28", "{Who} borrows {amount} from {detail}.")
REFUSED: Final = Happening("interbank_refused", "C28", "{Who} asks for {amount}, but {detail}")
INSTALMENTS: Final = Happening(
    "interbank_instalment", "C28", "{Who} pays {amount} to {detail}, and still owes {money}."
)
REPAID: Final = Happening(
    "interbank_instalment", "C28", "{Who} pays {detail} an extra {amount}, and still owes {money}."
)
CLAIMS_PASSED: Final = Happening(
    "interbank_to_pile", "C28", "The {amount} that {detail} owed {who} is now owed to {whom}."
)
SHARED: Final = Happening(
    "interbank_share",
    "C28",
    "{Who}'s last {money} is shared among its creditors pro rata: {amount} goes to {detail}.",
)
WRITTEN_OFF: Final = Happening(
    "interbank_write_off",
    "C28",
    "{detail} writes off the {amount} that {who} owed it, leaving equity of {money}.",
)
PILE_WRITES_OFF: Final = Happening(
    "debt_written_off", "C28", "{Who} writes off the {amount} that {whom} owed it."
)
BOUGHT_OUT: Final = Happening(
    "interbank_bought_out",
    "C28",
    "{Who}'s game is ending, so the pile pays {detail} {amount} for the {money} that it is owed.",
)
SPARED: Final = Happening("spared", "what if", "Suppose that {who} did not fail: {whom} gives it {amount}.")
