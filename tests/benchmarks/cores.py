"""Two cores against one, a class's question, and memory against the number of games. Use an idle machine.

python tests/benchmarks/cores.py [GAMES]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import econ
from econ.build import is_compiled

LEAST_GAIN = 1.7
MOST_GROWTH = 1.2
SECONDS_ON_ONE_CORE = 10
REPEATS = 3


def seconds(call, *arguments, **options):
    began = time.perf_counter()
    call(*arguments, progress=False, **options)
    return time.perf_counter() - began


def peak_megabytes(games, folder):
    """The most that the command and its workers hold at once, while streaming both files."""
    files = ["--csv", Path(folder, "games.csv"), "--by-round", Path(folder, "rounds.csv")]
    command = [sys.executable, "-m", "widgets.cli", "simulate", "credit_crunch", "--games", str(games)]
    peak = 0
    with psutil.Popen([*command, "--jobs", "2", *files], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    assert process.returncode == 0
    return peak / 1e6


def main():
    econ.compare(games=2, banker_bonus=0)  # loads pandas and SciPy, which a notebook does once
    games = round(200 * SECONDS_ON_ONE_CORE / seconds(econ.simulate, games=200, jobs=1))
    print(f"{'Compiled' if is_compiled() else 'Plain Python'} build, {psutil.cpu_count()} cores.")

    runs = [[seconds(econ.simulate, games=games, jobs=jobs) for jobs in (1, 2)] for _ in range(REPEATS)]
    gain = median(one / two for one, two in runs)
    print(f"Two cores against one, on {games:,} games: {gain:.2f} times (target {LEAST_GAIN}).")

    question = median(seconds(econ.compare, games=1000, banker_bonus=0) for _ in range(REPEATS))
    print(f"A thousand paired games, workers started afresh: {question:.2f} s.")

    most = int(sys.argv[1].replace(",", "")) if len(sys.argv) > 1 else 10 * games
    with tempfile.TemporaryDirectory() as folder:
        few, many = (peak_megabytes(count, folder) for count in (most // 10, most))
    print(f"Peak memory: {few:.0f} MB for {most // 10:,} games, {many:.0f} MB for {most:,}.")
    return int(gain < LEAST_GAIN or many > few * MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
