"""Clear 100,000 banks with a million loans, and a tenth of that, each in a process of its own.

python tests/benchmarks/clearing.py
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from econ.contagion import Network, clear, random_network, read_network, ring
from econ.contagion.models import MODELS

SIZES = (10_000, 100_000)
MOST_RATIO = 30
MOST_MEGABYTES = 1_000


def stressed(banks):
    """Ten loans a bank, and a shock that takes up to 15% of each one's external assets."""
    calm = random_network(banks, links=10, assets=50, lent=50)
    shock = calm.external_assets * np.random.default_rng(1).uniform(0, 0.15, banks)
    return Network(calm.names, calm.external_assets, calm.external_liabilities, calm.loans, shock=shock)


def measure(job, banks, folder):
    if job == "write":
        stressed(banks).banks().to_csv(folder / "banks.csv", index=False)
        stressed(banks).exposures().to_csv(folder / "loans.csv", index=False)
        return {}
    if job == "ring":
        network = ring(banks, assets=banks, lent=banks).with_shock({1: banks * 0.6})
    elif job != "files":
        network = stressed(banks)
    times = []
    for _ in range(3 if job in MODELS else 1):
        start = time.process_time()
        if job == "files":
            cleared = clear(read_network(folder / "banks.csv", folder / "loans.csv"))
        else:
            cleared = clear(network, "eisenberg_noe_senior" if job == "ring" else job)
        times.append(time.process_time() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return {"seconds": min(times), "megabytes": peak, "failed": cleared.failures / banks}


def apart(job, banks, folder):
    command = [sys.executable, __file__, job, str(banks), str(folder)]
    # Idle BLAS threads spin, and their time would be counted as work.
    one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.run(command, env=one_thread, check=True, stdout=subprocess.PIPE).stdout)


def main():
    print(f"{'':22}{'failed':>8}{'CPU s':>8}{'a tenth':>9}{'ratio':>7}{'peak MB':>9}")
    good = True
    with tempfile.TemporaryDirectory() as small_folder, tempfile.TemporaryDirectory() as large_folder:
        places = list(zip(SIZES, (small_folder, large_folder), strict=True))
        for place in places:
            apart("write", *place)
        for job in (*MODELS, "files", "ring"):
            small, large = (apart(job, *place) for place in places)
            ratio = large["seconds"] / small["seconds"]
            print(
                f"{job:22}{large['failed']:8.0%}{large['seconds']:8.2f}{small['seconds']:9.3f}"
                f"{ratio:7.1f}{large['megabytes']:9.0f}"
            )
            good &= large["failed"] >= 0.5 and ratio < MOST_RATIO and large["megabytes"] < MOST_MEGABYTES
    return 0 if good else 1


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(main())
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))))
