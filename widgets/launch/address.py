"""Where a server listens, and how its user gets there."""

import os
import secrets
import socket
import sys
import threading
import webbrowser
from dataclasses import dataclass

from econ.core.errors import InputError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8888, 8938)


@dataclass(frozen=True)
class Address:
    port: int
    token: str

    def url(self, page: str = "") -> str:
        return f"http://{LOOPBACK}:{self.port}/{page}?token={self.token}"


def choose_address(port: int | None) -> Address:
    """A new token, with the port asked for or else the first usual one that is free."""
    refusal = None
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            with socket.create_server((LOOPBACK, candidate)) as trial:
                return Address(trial.getsockname()[1], secrets.token_hex(24))
        except OSError as error:
            refusal = error
    cause = "is not open to this user" if isinstance(refusal, PermissionError) else "is already in use"
    raise InputError(f"port {port} {cause}. Choose another with --port, or leave it out to get a free one.")


def announce(url: str, *, open_browser: bool) -> None:
    """Print a listening server's address, and open it if asked."""
    print(f"Credit Crunch is at\n\n    {url}\n\nPress Ctrl-C to stop.", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=_open, args=[url], daemon=True).start()


def _open(url: str) -> None:
    # With no screen, `webbrowser` would give the terminal to a text browser, which cannot draw the pages.
    has_screen = sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if not (has_screen and webbrowser.open(url)):
        print("No browser could be opened: copy that address into one.", file=sys.stderr, flush=True)
