"""What fifty linked tables cost against one, in CPU time, with a record of the game and without.

python tests/benchmarks/tables.py
"""

import sys
import time

import econ

TABLES = 50
ROUNDS = 20
REPEATS = 3
MOST_RATIO = 2 * TABLES


def unrecorded(scenario, seed):
    world = scenario.world(seed)
    world.play_out()


def recorded(scenario, seed):
    econ.Game(scenario.changed(seed=seed)).play_on()


def seconds(play, scenario, games):
    """The CPU time of one game, from the quickest of a few runs."""
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        for seed in range(games):
            play(scenario, seed)
        times.append((time.process_time() - start) / games)
    return min(times)


def main():
    lone = econ.scenario("credit_crunch", round_limit=ROUNDS)
    worst = 0
    for play in unrecorded, recorded:
        one = seconds(play, lone, TABLES)
        print(f"{play.__name__}: one table {one * 1000:.1f} ms")
        for shape in "ring", "random", "complete":
            many = seconds(play, econ.link_tables(lone, TABLES, link_shape=shape), 1)
            print(f"  {TABLES} tables, {shape}: {many * 1000:.0f} ms, {many / one:.0f} times one")
            # A complete network has 2,450 loans to service, so it is reported but not held to the limit.
            worst = max(worst, many / one if shape != "complete" else 0)
    if worst > MOST_RATIO:
        sys.exit(f"{TABLES} tables cost over {MOST_RATIO} times one.")


if __name__ == "__main__":
    main()
