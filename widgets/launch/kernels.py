"""The kernels that both servers start, and stopping them with the server."""

import signal
from asyncio import AbstractEventLoop
from collections.abc import Callable

from jupyter_client.kernelspec import KernelSpecManager


class ThisPython(KernelSpecManager):
    """Offers only the Python that is running: another called `python3` may lack this package."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


THIS_PYTHON = f"{__name__}.{ThisPython.__name__}"


def stop_on_signals(loop: AbstractEventLoop, stop: Callable[[], object]) -> None:
    """Stop once and in good order on Ctrl-C, a kill or a closed terminal, however many arrive."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [number for number in numbers if number != getattr(signal, "SIGHUP", None) or _heeded(number)]

    def handle(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop)

    for number in numbers:
        signal.signal(number, handle)


def _heeded(number: int) -> bool:
    """False under `nohup`, whose user wants the server to outlive the terminal."""
    return signal.getsignal(number) != signal.SIG_IGN
