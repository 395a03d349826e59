"""Two cores against one, a class's question, and memory against the number of games. Use an idle machine.

python -m tests.benchmarks.run cores
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import econ
from econ.build import is_compiled
from tests.benchmarks.targets import BUILD, Targets

LEAST_GAIN = 1.7
MOST_GROWTH = 1.2
ABOUT_A_SECOND = 1.5
SECONDS_ON_ONE_CORE = 8
REPEATS = 3


def seconds(call, *arguments, **options):
    began = time.perf_counter()
    call(*arguments, progress=False, **options)
    return time.perf_counter() - began


def peak_megabytes(games, folder):
    """The most that the command and its workers hold at once, while streaming to a file."""
    path = Path(folder, "games.csv")
    command = [sys.executable, "-P", "-m", "widgets.cli", "simulate", "credit_crunch", "--games", str(games)]
    peak = 0
    with psutil.Popen([*command, "--jobs", "2", "--csv", path], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    with path.open(encoding="utf-8") as rows:
        assert (process.returncode, sum(1 for _ in rows)) == (0, games + 1)
    return peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="how many to stream to a file (default: 20 seconds' worth)")
    most = parser.parse_args().games
    econ.compare(games=2, banker_bonus=0)  # loads pandas and SciPy, which a notebook does once
    games = round(500 * SECONDS_ON_ONE_CORE / seconds(econ.simulate, games=500, jobs=1))
    print(f"The {BUILD} build, on {psutil.cpu_count()} cores.")
    targets = Targets()

    runs = [[seconds(econ.simulate, games=games, jobs=jobs) for jobs in (1, None)] for _ in range(REPEATS)]
    gain = median(one / every for one, every in runs)
    targets.at_least(f"all cores against one, on {games:,} games", gain, LEAST_GAIN)

    for name, change in (("credit_crunch", {"banker_bonus": 0}), ("crunch", {"capital_rule": 0})):
        taken = median(seconds(econ.compare, name, games=1000, **change) for _ in range(REPEATS))
        if is_compiled() and name == "credit_crunch":
            targets.at_most(f"seconds for a thousand paired games of {name}", taken, ABOUT_A_SECOND)
        else:
            print(f"       seconds for a thousand paired games of {name}: {taken:.2f}")

    most = most or 4 * games
    with tempfile.TemporaryDirectory() as folder:
        few = peak_megabytes(most // 10, folder)
        began = time.perf_counter()
        many = peak_megabytes(most, folder)
    print(f"       {most:,} games streamed in {time.perf_counter() - began:.0f} s and {many:.0f} MB")
    targets.at_most("peak memory against that of a tenth as many", many / few, MOST_GROWTH)
    return int(targets.missed)


if __name__ == "__main__":
    sys.exit(main())
