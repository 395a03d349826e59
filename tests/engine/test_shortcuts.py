"""The engine's quick ways give what the slow ways would."""

import gc

import pytest

import econ
from econ.core.questions import Answer
from econ.games.property import bargaining, board, building, mortgages
from econ.games.property.bot import BoardBot
from econ.games.property.character import Character
from tests.effort import sample

EVERY_SQUARE = range(board.SQUARES)
GAMES = {
    "classic": {},
    "a shortage": {"houses": 14, "hotels": 2, "starting_cash": 3000},
    "credit_crunch": {"starting_cash": 800},
}


def players_of(name):
    """Each player who is still in, after every round of some games."""
    scenario = econ.scenario(name if name in econ.scenarios() else "classic", round_limit=50, **GAMES[name])
    for seed in range(sample(6, 60)):
        world = scenario.world(seed)
        while not world.over:
            table = world.tables[0]
            yield from (table.players[seat] for seat in table.seats_from(0))
            world.play_round()


def subject(answer):
    return None if answer is None else answer.subject


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_builds_sells_and_mortgages_at_the_first_legal_square(name):
    bot, sites = BoardBot(Character()), set()
    for me in players_of(name):
        table, position = me.table, me.table.position

        def legal(objection, table=table, seat=me.seat):
            return [square for square in EVERY_SQUARE if not objection(table, seat, square)]

        site = min(legal(building.site_objection), key=position.houses.__getitem__, default=-1)
        assert bot.building_site(me) == site
        assert subject(bot.sell_building(me)) == min(legal(building.sale_objection), default=None)
        mortgage = bot.mortgage_one(me, position.holdings[me.seat])
        assert subject(mortgage) == min(legal(mortgages.mortgage_objection), default=None)
        assert position.built == board.mask_of(square for square in EVERY_SQUARE if position.houses[square])
        for houses, streets in enumerate(position.with_houses):
            assert streets == board.STREETS & board.mask_of(
                square for square in EVERY_SQUARE if position.houses[square] == houses
            )
        assert position.hotels_out == position.houses.count(board.HOTEL)
        sites.add(site)
    assert len(sites) > 5


@pytest.mark.parametrize("name", GAMES)
def test_a_trade_that_a_bot_finds_suits_both_sides(name):
    found = 0
    for me in players_of(name):
        if trade := bargaining.find_trade(me, me.cash):
            assert bargaining.gain(trade, trade.other) == bargaining.SWEETENER
            assert bargaining.gain(trade, me.seat) > 0
            found += 1
    assert found


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (Answer("build", 39), "whole colour set"),
        (Answer("build", 39, 0, (1,)), "not an answer"),
        (Answer("trade", 1, -1, (0, 0, 0)), "never finishes"),
    ],
)
def test_a_faulty_bot_is_caught_in_a_game_that_is_not_recorded(action, complaint):
    class Faulty(BoardBot):
        def manage(self, me):
            return action

    world = econ.scenario("classic").world(1)
    world.tables[0].policies[0] = Faulty(Character())
    with pytest.raises(econ.InputError, match=complaint):
        world.play_out()


@pytest.mark.parametrize("name", ["classic", "credit_crunch", "crunch", "linked_tables"])
def test_a_world_that_is_disposed_of_leaves_nothing_to_the_garbage_collector(name):
    scenario = econ.scenario(name, round_limit=20)
    gc.collect()
    gc.disable()
    try:
        world = scenario.world(1)
        world.play_out()
        world.dispose()
        del world
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_masks_are_read_rightly_after_the_remembered_ones_are_forgotten():
    for mask in range(0, 1 << 40, (1 << 40) // 21_001):
        assert board.mask_of(board.squares_in(mask)) == mask
    assert board.squares_in(0b1010) == (1, 3)
