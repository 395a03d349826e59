"""What sets one bot apart from another."""

from typing import Final

NEVER: Final = 10**18


class Character:
    """A bot's habits. These are assumptions about people, not rules of the game."""

    def __init__(
        self,
        *,
        active: bool = True,
        reserve: int = 150,
        bid_share: int = 100,
        debt_limit: int = 2500,
        borrows_to_build: bool = True,
        mortgages_to_buy: bool = False,
        repays_early: bool = False,
        sells_to_bank: bool = False,
        lends: bool = False,
        rescues: bool = True,
        bank_margin: int = 0,
        bank_trust: int = 700,
        bank_rounds_kept: int = 0,
        patience: int = 1,
    ) -> None:
        self.active = active
        """Whether it ever buys, bids, builds, trades or redeems."""
        self.reserve = reserve
        """Cash that it keeps back from building, bidding and trading."""
        self.bid_share = bid_share
        """The most that it bids, in per cent of the price."""
        self.debt_limit = debt_limit
        """The most that it chooses to owe. Above 0 it will also borrow to stave off a default."""
        self.borrows_to_build = borrows_to_build
        self.mortgages_to_buy = mortgages_to_buy
        self.repays_early = repays_early
        self.sells_to_bank = sells_to_bank
        """Whether it would rather sell a deed to the bank than mortgage it."""
        self.lends = lends
        """Whether it lends to other players, and buys loans and mortgages."""
        self.rescues = rescues
        self.bank_margin = bank_margin
        """As banker: basis points that it asks above the usual rate."""
        self.bank_trust = bank_trust
        """As banker: how much it lends beyond what the borrower's deeds are worth."""
        self.bank_rounds_kept = bank_rounds_kept
        """As banker: rounds of the bank's own payments that it will not lend out."""
        self.patience = patience
        """As banker: missed instalments that it forgives before it repossesses."""
