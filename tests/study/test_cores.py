"""However the games are divided among cores and machines, the rows are the same and no worker is left."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pandas as pd
import psutil
import pytest
from jupyter_client.manager import run_kernel

import econ
from econ.study import workers
from econ.study.experiments import plan_of
from widgets.cli import main

COMMAND = [sys.executable, "-m", "widgets.cli", "simulate"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals")

UNGUARDED_SCRIPT = """
import econ
from econ.study import running
from econ.study.experiments import plan_of

print("started")
LIMIT = 150

class Miser(econ.Bot):
    def __init__(self, times=1):
        self.times = times

    def buys(self, me, deed):
        return deed.price < LIMIT * self.times

def rows(jobs, **bots):
    played = []
    plan = plan_of([econ.scenario("classic", bots=bots, round_limit=15)], 60, 0)
    running.run(plan, lambda index, game: played.append(game), jobs=jobs)
    return played

assert rows(2, Ben=Miser, Dev=Miser(2)) == rows(1, Ben=Miser, Dev=Miser(2)) != rows(1, Ben=Miser, Dev=Miser)
"""

NOTEBOOK_CELL = """
import econ, psutil, time

class Miser(econ.Bot):
    def buys(self, me, deed):
        return deed.price < 150

def sweep(games, **options):
    return econ.sweep("classic", games, bots={"Ben": Miser}, round_limit=10, salary=[0, 200], **options)

def wait_to_be_interrupted(done, total):
    if done > 200 and psutil.Process().children():
        print("interrupt me", flush=True)
        time.sleep(600)

kept = sweep(100_000, jobs=2, progress=wait_to_be_interrupted)
assert not psutil.Process().children()
assert len(kept) >= 200 and kept.equals(sweep(len(kept) // 2, jobs=1, progress=False))
"""


def own_workers(parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.NoSuchProcess):
            if "econ.study.workers" in " ".join(child.cmdline()):
                found.append(child)
    return found


@pytest.fixture(autouse=True)
def one_trial_game(monkeypatch):
    """Or the compiled build, on a quick machine, would finish a small study before it started a worker."""
    monkeypatch.setattr("econ.study.running.TRIAL_SECONDS", 1e-6)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_rows_are_the_same_on_any_executor():
    start = econ.play("bailout", seed=2).at(round=3)
    options = {"games": 60, "by_round": True, "until": 9, "banker_bonus": 0}
    alone = econ.simulate(start, jobs=1, **options)
    seen = []
    assert alone.equals(
        econ.simulate(start, jobs=3, progress=lambda *_: seen.extend(own_workers()), **options)
    )
    assert len(set(seen)) == 3 and not own_workers()
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))):
        with executor:
            assert alone.equals(econ.simulate(start, executor=executor, **options))


@pytest.mark.parametrize("name", econ.scenarios())
def test_every_scenario_can_be_sent_to_a_worker(name):
    plan = plan_of([econ.scenario(name)], 1, 4, until=3)
    assert workers.play_batch(workers.pack(plan), range(1)) == [plan.play(0)]


def test_a_script_with_no_guard_runs_once_and_its_bots_travel(tmp_path):
    script = tmp_path / "my study.py"
    script.write_text(UNGUARDED_SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "started\n", "")


def test_only_a_few_batches_are_ever_waiting():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *arguments):
            self.submitted += 1
            return super().submit(*arguments)

    def stop(done, total):
        if executor.submitted:
            raise econ.study.Stop

    with Counting(1) as executor:
        econ.simulate(games=10**9, executor=executor, jobs=1, progress=stop)
    assert executor.submitted <= 4


def test_a_few_games_start_no_worker():
    econ.simulate(
        games=3, round_limit=3, progress=lambda *_: own_workers() and pytest.fail("a worker started")
    )


def test_a_bot_that_cannot_travel_is_named_as_the_cause():
    lock = threading.Lock()

    class Tied(econ.Bot):
        def buys(self, me, deed):
            return not lock.locked()

    with pytest.raises(econ.InputError, match=r"cannot be sent to another process.*jobs=1"):
        econ.simulate(games=1000, bots={"Ben": Tied}, jobs=2)


def test_a_bot_may_print_or_fail_in_a_worker():
    home = os.getpid()

    class Homesick(econ.Bot):
        def buys(self, me, deed):
            print("thinking", flush=True)
            return os.getpid() == home or 1 / 0

    with pytest.raises(ZeroDivisionError):
        econ.simulate(games=1000, bots={"Ben": Homesick}, jobs=2)
    assert not own_workers()


def test_an_interruption_keeps_the_finished_games():
    def interrupt(done, total):
        if own_workers():
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="of 100,000 games"):
        kept = econ.simulate(games=100_000, jobs=2, progress=interrupt)
    assert kept.equals(econ.simulate(games=len(kept), jobs=1))
    assert not own_workers()


@posix_only
def test_a_notebook_sweeps_with_its_own_bot_and_can_be_interrupted():
    with run_kernel(kernel_name="python3", startup_timeout=300) as kernel:

        def interrupt(message):
            if "interrupt me" in message["content"].get("text", ""):
                kernel.parent.interrupt_kernel()

        reply = kernel.execute_interactive(NOTEBOOK_CELL, output_hook=interrupt, timeout=300)["content"]
    assert reply["status"] == "ok", reply


@posix_only
@pytest.mark.parametrize("ending", ["Ctrl-C", "a worker is killed", "the command is killed"])
def test_the_command_leaves_no_workers_and_keeps_what_it_can(ending, tmp_path):
    games, rounds = tmp_path / "games.csv", tmp_path / "rounds.csv"
    command = [
        *COMMAND,
        "bailout",
        "--games",
        "1,000,000",
        "--jobs",
        "2",
        "--csv",
        games,
        "--by-round",
        rounds,
    ]
    # A shell's background jobs ignore Ctrl-C, and their children would inherit that.
    listen = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with started(
        *command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=listen
    ) as process:
        children = wait_for(lambda: len(found := own_workers(process.pid)) == 2 and found)
        victim = children[0] if ending == "a worker is killed" else process
        victim.send_signal(signal.SIGINT if ending == "Ctrl-C" else signal.SIGKILL)
        # The workers share its standard error, so this returns only once they have gone too.
        summary, complaints = process.communicate(timeout=120)
    assert "Traceback" not in complaints
    if ending != "the command is killed":
        assert not any(child.is_running() for child in children)
        assert process.returncode == (130 if ending == "Ctrl-C" else 1)
        kept = pd.read_csv(games)
        assert kept["seed"].tolist() == list(range(len(kept)))
        assert len(pd.read_csv(rounds)) == kept["rounds"].sum()
        assert f"Kept the {len(kept):,} of 1,000,000 games" in complaints
        assert f": {len(kept):,} game" in summary


@posix_only
def test_a_dask_scheduler_gives_the_same_rows_though_a_worker_is_killed(tmp_path):
    distributed = pytest.importorskip("distributed")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    options = ["simulate", "bailout", "--games", "400", "--set", "round_limit=10", "--csv"]
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        address = cluster.scheduler_address
        worker = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        worker += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--local-directory", tmp_path]
        with started(*worker, "--name", "doomed", **quiet) as doomed, started(*worker, **quiet):
            # A worker registers before it runs, and one that is stopped in between is never given work.
            wait_for(lambda: len(cluster.scheduler.running) == 2)
            state = next(each for each in cluster.scheduler.workers.values() if each.name == "doomed")
            # Stopped, it is given games and cannot finish them, so it is sure to die with work in hand.
            doomed.send_signal(signal.SIGSTOP)
            with ThreadPoolExecutor(1) as thread:
                status = thread.submit(main, [*options, str(tmp_path / "dask.csv"), "--scheduler", address])
                wait_for(lambda: len(state.processing) or status.done())
                assert not status.done()
                doomed.kill()
                assert status.result(timeout=300) == 0
    assert main([*options, str(tmp_path / "here.csv"), "--jobs", "1"]) == 0
    assert (tmp_path / "dask.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_losing_the_scheduler_keeps_the_finished_games(tmp_path):
    distributed = pytest.importorskip("distributed")
    games = tmp_path / "games.csv"
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        options = ["--games", "1000", "--csv", games, "--scheduler", cluster.scheduler_address]
        with started(*COMMAND, "bailout", *options, stderr=subprocess.PIPE, text=True) as process:
            wait_for(lambda: len(cluster.scheduler.tasks) or process.poll() is not None)
            cluster.close()
            complaints = process.communicate(timeout=300)[1]
    assert process.returncode == 1
    assert "Dask lost its scheduler" in complaints and "Traceback" not in complaints
    assert f"Kept the {len(pd.read_csv(games)):,} of 1,000 games" in complaints
