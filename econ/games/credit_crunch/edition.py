"""Credit Crunch Monopoly as one of the games.

A fork can switch an extension on at any step, so every table has them all, and they lie idle until set.
"""

from functools import partial

from econ.core.edition import RANDOM, BotEntry, Edition
from econ.core.parties import BANK, STATE
from econ.games.credit_crunch.pooler import POOLER, Pooler
from econ.games.linked.arranging import link
from econ.games.linked.bot import LinkedBot
from econ.games.linked.rules import LinkedRules
from econ.games.linked.table import LinkedTable
from econ.games.markets.arranging import MARKET_KEYS, arrange
from econ.games.property.arranging import DECK_KEYS, PLAYER_KEYS
from econ.games.property.cast import CAST

EDITION = Edition(
    name="credit_crunch",
    title="Credit Crunch Monopoly",
    rules=LinkedRules,
    table=LinkedTable,
    arrange=arrange,
    bots={
        **{
            name: BotEntry(partial(LinkedBot, part.character), part.description)
            for name, part in CAST.items()
        },
        POOLER: BotEntry(
            Pooler, "Pools assets with other poolers in one debt-free hand, to rescue the bank."
        ),
        "random": RANDOM,
    },
    default_bots=("lively",),
    bot_class=LinkedBot,
    most_seats=8,
    keys=(*DECK_KEYS, "bank", "loans", *MARKET_KEYS),
    player_keys=PLAYER_KEYS,
    offices={BANK: "lively", STATE: "lively"},
    link=link,
)
