"""Player-turns per CPU second, beside a peer simulator in the same run.

It measures whichever build `import econ` finds. `python -m tests.benchmarks.run turns` runs it on both.
"""

import argparse
import random
import sys
import time
from pathlib import Path
from statistics import median

import econ
from econ.build import is_compiled
from tests.benchmarks.targets import BUILD, Targets

PEER = "simulation-classes-catherineannie13==0.0.1"
SCENARIOS = ("classic", "credit_crunch", "crunch")
ROUND_LIMIT = 500
LAPS = 15
SECONDS_A_LAP = 0.2


def our_games(name):
    scenario = econ.scenario(name)

    def play(seed):
        world = scenario.world(seed)
        world.play_out()
        world.dispose()
        return world.turns

    return play


def peer_games(folder):
    """Its `play_game` fails, so this gives living players their turns, up to our round limit."""
    sys.path.insert(0, str(folder / "simulation_classes"))
    from MonopolyBoard import MonopolyBoard
    from Player import Player

    def play(seed):
        random.seed(seed)
        board = MonopolyBoard()
        players = [Player(str(seat)) for seat in range(4)]
        for player in players:
            board.add_player(player)
        turns = 0
        for _ in range(ROUND_LIMIT):
            living = [player for player in players if not player.bankrupt]
            if len(living) < 2:
                break
            for player in living:
                board.take_turn(player)
            turns += len(living)
        return turns

    return play


def lap(play, first_seed):
    """Whole games, set-up included."""
    start, turns, seed = time.process_time(), 0, first_seed
    while (spent := time.process_time() - start) < SECONDS_A_LAP:
        turns += play(seed)
        seed += 1
    return turns / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, required=True, help=f"a folder that has {PEER} installed")
    players = {name: our_games(name) for name in SCENARIOS} | {"peer": peer_games(parser.parse_args().peer)}
    # Laps take turns, so that a busy spell of the machine slows every contestant alike.
    laps = [{name: lap(play, 100_000 * number) for name, play in players.items()} for number in range(LAPS)]

    def ratio(name, base):
        return median(each[name] / each[base] for each in laps)

    print(f"{BUILD + ' build':20}{'turns a CPU second':>18}{'× peer':>9}{'× classic':>11}")
    for name in players:
        rate = median(each[name] for each in laps)
        print(f"{name:20}{rate:18,.0f}{ratio(name, 'peer'):9.2f}{ratio(name, 'classic'):11.2f}")
    targets = Targets()
    targets.at_least("classic against the peer", ratio("classic", "peer"), 10 if is_compiled() else 1)
    targets.at_least("Credit Crunch against classic", ratio("credit_crunch", "classic"), 0.5)
    return int(targets.missed)


if __name__ == "__main__":
    sys.exit(main())
