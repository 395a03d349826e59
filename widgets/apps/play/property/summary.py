"""The rules in brief, with the amounts and options of the game in hand. † marks a ruling of ours."""

from econ.core.money import percent
from econ.core.parties import BANK
from econ.games.credit_crunch.table import CrunchTable
from econ.games.property.table import PropertyTable


def rules_summary(table: PropertyTable) -> dict[str, list[str]]:
    """Paragraphs under their headings."""
    if isinstance(table, CrunchTable):
        return {**_crunch_opening(table), **_board(table), **_credit(table), **_failure(table)}
    rules, money = table.rules, table.money
    return {
        "The start": [
            f"Everybody starts on Go with {money(rules.starting_cash)}, and gets {money(rules.salary)} for "
            "reaching it again. The bank never runs out of money."
        ],
        **_board(table),
        "Mortgages": [
            f"A deed in a set with no buildings can be mortgaged for {percent(rules.mortgage_share)} of its "
            f"price. Redeeming it costs that sum plus {percent(rules.mortgage_rate)}. Whoever is given a "
            "mortgaged deed pays that interest at once."
        ],
        "Going bankrupt": [
            "If you cannot pay, even after selling, mortgaging and trading, you are out. A player you owed "
            "takes all you have; if you owed the bank, your deeds go back to it. The last player left wins."
        ],
    }


def _board(table: PropertyTable) -> dict[str, list[str]]:
    rules, money = table.rules, table.money
    declined = "it is auctioned" if rules.auctions else "it stays for sale"
    fines = " Taxes and fines make a jackpot, won on Free Parking." * rules.jackpot
    return {
        "Your turn": [
            "Throw two dice and move. A double earns another throw, but a third sends you to jail. Buy an "
            f"unowned deed at its price, or {declined}. Pay rent on somebody else’s, unless it is mortgaged. "
            f"Income Tax is {money(rules.income_tax)} and Super Tax {money(rules.super_tax)}.{fines}",
            "A whole colour set doubles its bare rents and lets you build, evenly, up to a hotel. Buildings "
            f"sell back for {percent(rules.building_resale)} of their cost. Build and deal on your own turn, "
            "or when you must raise money.†",
            f"To leave jail, pay {money(rules.jail_fine)}, use a card or throw a double. After "
            f"{rules.jail_tries} failed {'try' if rules.jail_tries == 1 else 'tries'}, you must pay.",
        ]
    }


def _crunch_opening(table: CrunchTable) -> dict[str, list[str]]:
    rules, money = table.rules, table.money
    when = "Before every player’s turn" if rules.bank_pays_every_turn else "As each round opens†"
    interest = ", and the interest in cash on top" * rules.interest_in_cash
    taxes = (
        ""
        if rules.jackpot
        else f" Taxes and jail fines go to {'it' if rules.taxes_to_pile else table.mention(BANK)}.†"
    )
    return {
        "Who has the money": [
            f"One player is also the banker, and starts with {money(rules.banker_cash)}; the others have "
            f"{money(rules.starting_cash)}. The bank’s money is not the banker’s: it starts with "
            f"{percent(rules.bank_share)} of the box.",
            "The rest is the pile, which stands for everybody outside the game. It sells new deeds and "
            f"buildings, pays and takes card money, and pays {money(rules.salary)} at Go.{taxes}",
            f"The banker is paid by the bank instead: {money(rules.banker_salary)} at Go, and "
            f"{money(rules.banker_bonus)} more for landing exactly on it.",
        ],
        "The bank’s debt": [
            f"The bank starts owing {money(rules.bank_debt)}. {when}, {percent(rules.debt_rate)} is added, "
            f"and the banker pays the pile at least {money(rules.minimum_payment)} of it{interest}."
        ],
    }


def _credit(table: CrunchTable) -> dict[str, list[str]]:
    rules = table.rules
    return {
        "Loans": [
            "Borrow from the bank or a player on any terms you both accept: amount, rate, turns, simple or "
            "compound, and deeds as collateral. Pledged deeds cannot be sold or mortgaged.†",
            "An instalment falls due as each of your turns starts, in jail or not.† You must pay it if you "
            "can, and may pay extra. Loans can be sold. The banker may neither owe nor hold one.",
        ],
        "Missing a payment": [
            "The bank may repossess your deeds until the whole loan is covered, collateral first,† or wait.† "
            "If you have no deeds, you are bankrupt.",
            "A player you have failed to pay may keep back rent owed to you. Once you have been in default "
            f"for {rules.turns_to_repossess} turns running, they may take a deed whenever you throw a double."
            + " With no deeds, you are bankrupt."
            * rules.player_loans_bankrupt,
        ],
        "Mortgages": [
            f"The bank must pay {percent(rules.mortgage_share)} of a deed’s price for a mortgage, even if "
            f"that busts it. Redeeming costs that sum, plus {percent(rules.mortgage_rate)} of it for each of "
            "your turns since. The bank may sell the mortgage, and its buyer is then the one to be paid."
        ],
    }


def _failure(table: CrunchTable) -> dict[str, list[str]]:
    rules, money = table.rules, table.money
    return {
        "When the bank goes bust": [
            "The bank is bust when its cash runs out or cannot meet a payment. The banker loses the job and "
            "goes to jail.",
            f"Bailout: another player with no loans, and assets of {money(rules.bailout_threshold)} plus "
            f"the failed payment, may hand the bank all but {money(rules.rescuer_keeps)} and become banker. "
            f"The old banker hands it {percent(rules.banker_forfeit)} of their cash.",
            "Collapse: with no rescuer, the bank’s deeds are unowned again. Mortgaged deeds stay so for "
            "ever, and there are no new mortgages or bank loans. What was owed to the bank is owed to the "
            "pile, which always repossesses.",
        ],
        "The end": [
            "A bankrupt is out, and all they have goes to whoever they failed to pay.† "
            "The last player left wins.†"
        ],
    }
