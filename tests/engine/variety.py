"""Property games with bots and settings drawn at random from a seed."""

import random

import econ

OPTIONS = {
    "auctions": [True, False],
    "jackpot": [True],
    "us_cards": [True],
    "houses": [0, 6, 12],
    "hotels": [0, 2],
    "jail_tries": [1, 5],
    "salary": [0, 50, 400],
    "starting_cash": [0, 300, 3000],
    "mortgage_share": ["30%", "100%"],
    "building_resale": ["0%", "100%"],
}
CRUNCH_OPTIONS = {
    "box": [15_140, 2000, 60_000],
    "bank_debt": [0, 1200],
    "interest_in_cash": [True],
    "bank_pays_every_turn": [True],
    "taxes_to_pile": [True],
    "birthday_from_players": [True],
    "player_loans_bankrupt": [True],
    "banker_bonus": [0, 5000],
    "banker_cash": [0, 200],
    "minimum_payment": [0, 100],
    "bailout_threshold": [0, 400],
    "rescuer_keeps": [0, 2000],
    "usual_rate": ["0%", "20%"],
    "usual_term": [1, 4],
}


def varied_scenario(seed):
    chance = random.Random(seed)
    name = "classic" if seed % 4 == 0 else "credit_crunch"
    options = OPTIONS if name == "classic" else OPTIONS | CRUNCH_OPTIONS
    settings = {key: chance.choice(values) for key, values in options.items() if chance.random() < 0.2}
    bots = [*econ.scenario(name).edition.bots, "random", "random"]
    players = [{"bot": chance.choice(bots)} for _ in range(chance.choice([2, 3, 4, 4, 4, 6, 8]))]
    return econ.scenario(
        name, seed=seed, players=players, round_limit=chance.choice([20, 40, 60]), **settings
    )
