"""Player-turns per CPU second, beside a peer simulator in the same run.

    python tests/benchmarks/turns.py [--peer FOLDER]

It measures whichever build `import econ` finds. `tests/benchmarks/run.py` runs it on both.
"""

import argparse
import random
import sys
import time
from pathlib import Path
from statistics import median

import econ
from econ.core import table

PEER = "simulation-classes-catherineannie13==0.0.1"
SCENARIOS = ("classic", "credit_crunch", "crunch")
ROUND_LIMIT = 500
LAPS = 7
SECONDS_A_LAP = 0.4


def our_games(name):
    scenario = econ.scenario(name)

    def play(seed):
        world = scenario.world(seed)
        world.play_out()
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
    parser.add_argument("--peer", type=Path, help=f"a folder into which pip has installed {PEER}")
    folder = parser.parse_args().peer
    players = {name: our_games(name) for name in SCENARIOS}
    if folder:
        players["peer"] = peer_games(folder)
    # Laps take turns, so that a busy spell of the machine slows every contestant alike.
    laps = [{name: lap(play, 100_000 * number) for name, play in players.items()} for number in range(LAPS)]
    print("plain build" if table.__file__.endswith(".py") else "compiled build")
    for name in players:
        ratios = "".join(
            f"  {median(each[name] / each[base] for each in laps):5.2f} × {base}"
            for base in ("peer", "classic")
            if base in players
        )
        print(f"  {name:14}{median(each[name] for each in laps):>10,.0f} turns a CPU second{ratios}")


if __name__ == "__main__":
    main()
