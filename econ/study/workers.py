"""Playing batches of games in other processes.

A worker is a fresh interpreter that imports this module and nothing of the user's. So it starts in the same
way on every system, never reruns a script that lacks a `__main__` guard, and ends when its parent does.
"""

import io
import os
import pickle
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from queue import SimpleQueue

import cloudpickle

from econ import games
from econ.core.edition import Edition
from econ.core.errors import InputError
from econ.study.rows import Plan, Played

_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from econ.study.workers import serve; serve()"
)


def pack(plan: Plan) -> bytes:
    """A plan as plain data, with the code of any bots from a notebook or a script."""
    packed = io.BytesIO()
    pickler = cloudpickle.Pickler(packed)
    # An edition holds compiled objects, so it travels by name.
    pickler.persistent_id = lambda value: value.name if isinstance(value, Edition) else None
    try:
        pickler.dump(plan)
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(f"a bot cannot be sent to another process: {error}. Use jobs=1.") from None
    return packed.getvalue()


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, name: object) -> Edition:
        return games.edition(name)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Plan:
    plan: Plan = _Unpacker(io.BytesIO(packed)).load()
    return plan


def play_batch(packed: bytes, batch: range) -> list[Played]:
    """What any executor's workers run."""
    plan = _unpack(packed)
    return [plan.play(index) for index in batch]


def serve() -> None:
    """Answer the parent's requests until it closes the pipe."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # A bot may print, and that must not get among the replies.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(EOFError, OSError, pickle.UnpicklingError), replies:
        while True:
            packed, batch = pickle.load(sys.stdin.buffer)
            try:
                reply = pickle.dumps(play_batch(packed, batch))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                reply = cloudpickle.dumps(error)
            replies.write(reply)
            replies.flush()


class Workers(ThreadPoolExecutor):
    """Processes on this machine, each with a thread that waits for it. Submit `play_batch` to it."""

    def __init__(self, count: int) -> None:
        super().__init__(count, "credit-crunch-worker")
        self._count = count
        self._processes: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def start(self) -> None:
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        for _ in range(self._count):
            # In a session of its own, a worker leaves Ctrl-C to its parent.
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
            self._processes.append(process)
            self._idle.put(process)

    def play_batch(self, packed: bytes, batch: range) -> list[Played]:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            pickle.dump((packed, batch), process.stdin)
            process.stdin.flush()
            reply: list[Played] | Exception = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise ChildProcessError("a worker stopped before it had finished its games.") from None
        finally:
            self._idle.put(process)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def stop(self) -> None:
        """End every worker now, and wait until it has gone."""
        for process in self._processes:
            process.kill()
        self.shutdown(cancel_futures=True)
        for process in self._processes:
            with suppress(OSError), process:
                pass
