"""What Credit Crunch adds to the board game's events."""

from typing import Final

from econ.core.events import Happening

DEBT_INTEREST: Final = Happening("debt_interest", "C5", "Interest of {amount} takes {who}'s debt to {money}.")
DEBT_PAID: Final = Happening("debt_payment", "C5", "{Who} pays {amount} off its debt, leaving {money}.")
SALARY: Final = Happening("salary", "C6", "{Who} gets {amount} from {whom} for reaching Go.")
BANKER_SALARY: Final = Happening(
    "banker_pay", "C6", "{Who} reaches Go and takes a banker's {amount} from {whom}."
)
BANKER_BONUS: Final = Happening(
    "banker_pay", "C6", "{Who} lands on Go and takes {amount} from {whom}, of which {money} is a bonus."
)
BOUGHT: Final = Happening("purchase", "C7", "{Who} buys {subject}, paying {whom} {amount}.")
CARD_PAID: Final = Happening("card_payment", "C9", "{Who} pays {whom} {amount}, as the card says.")

LENT: Final = Happening("loan", "C11", "{detail}.")
PLAYER_LENT: Final = Happening("loan", "C14", "{detail}.")
LOAN_REFUSED: Final = Happening("loan_refused", "C11", "{Who} will not lend {whom} {amount}{detail}")
ROLL_UP_REFUSED: Final = Happening("loan_refused", "C11", "{Who} will not give {whom} longer to pay{detail}")
LOAN_DECLINED: Final = Happening("loan_declined", "C11", "{Who} turns down a loan from {whom}{detail}")
INSTALMENT: Final = Happening(
    "instalment", "C12", "{Who} pays {whom} an instalment of {amount} and owes {money}."
)
LAST_INSTALMENT: Final = Happening("instalment", "C12", "{Who} pays {whom} the last {amount} of a loan.")
INSTALMENT_DUE: Final = Happening("short", "C12", "{Who} is due to pay {whom} {amount} but has only {money}.")
EXTRA_PAYMENT: Final = Happening(
    "extra_payment", "C12", "{Who} pays {whom} an extra {amount} and owes {money}."
)
DEFAULT: Final = Happening("default", "C13", "{Who} misses a payment to {whom}, and is {amount} in arrears.")
PLAYER_DEFAULT: Final = Happening(
    "default", "C14", "{Who} misses a payment to {whom}, and is {amount} in arrears."
)
FORBORNE: Final = Happening(
    "forbearance", "C13", "{Who} leaves {whom}'s deeds alone, with {amount} in arrears."
)
REPOSSESSED: Final = Happening(
    "repossession",
    "C13",
    "{Who} repossesses {subject} from {whom}; it counts for {amount}, leaving {money} owed.",
)
REPOSSESSED_ON_DOUBLE: Final = Happening(
    "repossession",
    "C15",
    "{Who} repossesses {subject} on {whom}'s double; it counts for {amount}, leaving {money}.",
)
REPOSSESSED_BY_PILE: Final = Happening(
    "repossession",
    "C26",
    "{Who} takes {subject} from {whom} and out of the game, for {amount}, leaving {money} owed.",
)
RENT_WITHHELD: Final = Happening(
    "rent_withheld", "C14", "{Who} withholds {amount} of rent for {subject}, so {whom} now owes {money}."
)
LOAN_SOLD: Final = Happening("loan_sale", "C17", "{detail}.")
MORTGAGE_SOLD: Final = Happening("mortgage_sale", "C20", "{detail}.")
BANK_TRADED: Final = Happening("bank_trade", "C4", "{detail}.")
MORTGAGED: Final = Happening("mortgage", "C18", "{Who} mortgages {subject} and gets {amount} from {whom}.")
REDEEMED: Final = Happening("redemption", "C19", "{Who} pays {whom} {amount} to redeem {subject}.")

BANKRUPT: Final = Happening("bankrupt", "C21", "{Who} cannot pay {whom} {amount} and is bankrupt.")
WRITTEN_OFF: Final = Happening("write_off", "C21", "{Who} writes off the {amount} that {whom} owed.")
LOAN_INHERITED: Final = Happening("forfeit", "C21", "A loan of {amount} that {who} held passes to {whom}.")
MORTGAGE_INHERITED: Final = Happening(
    "forfeit", "C21", "The mortgage on {subject} passes from {who} to {whom}."
)
SUCCEEDED: Final = Happening(
    "new_banker", "C21", "{Who}, the richest player with no loans, becomes the banker."
)
NO_BANKER: Final = Happening("no_banker", "C21", "Everybody has loans, so {who} goes on without a banker.")

BUST: Final = Happening("bust", "C22", "{Who} must pay {amount} {detail} but has only {money}: it is bust.")
EMPTIED: Final = Happening("bust", "C22", "{Who} has run out of cash: it is bust.")
SACKED: Final = Happening("sacked", "C23", "{Who} is sacked as banker and goes directly to jail.")
MAY_RESCUE: Final = Happening(
    "may_rescue",
    "C24",
    "{Who} owes no loan and has assets of {amount}, enough for the {money} that a bailout takes.",
)
CANNOT_RESCUE: Final = Happening(
    "cannot_rescue", "C24", "{Who}, with assets of {amount} against {money}, cannot rescue it: {detail}."
)
RESCUE_DECLINED: Final = Happening("rescue_declined", "C24", "{Who} chooses not to rescue {whom}.")
BAILOUT: Final = Happening("bailout", "C24", "{Who} stages a bailout of {whom}.")
DEED_HANDED: Final = Happening("handover", "C24", "{Who} hands {whom} {subject}, worth {amount}.")
LOAN_HANDED: Final = Happening("handover", "C24", "{Who} hands {whom} a loan on which {amount} is owed.")
MORTGAGE_HANDED: Final = Happening(
    "handover", "C24", "{Who} hands {whom} the mortgage of {amount} on {subject}."
)
CASH_HANDED: Final = Happening("handover", "C24", "{Who} hands {whom} {amount} in cash, keeping {money}.")
APPOINTED: Final = Happening("new_banker", "C24", "{Who} becomes the banker.")
FORFEITED: Final = Happening(
    "banker_forfeit", "C24", "{Who}, the old banker, hands {whom} {amount}, keeping {money}."
)
TOPPED_UP: Final = Happening(
    "top_up", "C24", "{Who} pays {whom} {amount}, towards the {money} that a rescuer keeps."
)

COLLAPSE: Final = Happening("collapse", "C25", "Nobody rescues {who}, and it collapses.")
MORTGAGES_FROZEN: Final = Happening("mortgages_frozen", "C26", "Now mortgaged for ever: {detail}.")
DEEDS_LEFT: Final = Happening("deeds_leave", "C25", "What {who} owned leaves the game: {detail}.")
STOCK_LEFT: Final = Happening(
    "deeds_leave", "C25", "{Who}'s stock of buildings, worth {amount}, returns to the supply."
)
LOANS_PASSED: Final = Happening(
    "loans_to_pile", "C26", "The {amount} that players owed {who} is now owed to {whom}."
)
LAST_CASH: Final = Happening("last_cash", "C25", "{Who}'s last {amount} goes to {whom}.")
DEBT_WRITTEN_OFF: Final = Happening(
    "debt_written_off", "C25", "{Who} writes off the {amount} that {whom} owed it."
)
