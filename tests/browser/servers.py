"""The real launcher, run as a user runs it, with its Jupyter settings kept apart from the user's."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

PATIENCE_SECONDS = 180
# -P keeps the current folder off the import path, so that it is the installed package that runs.
LAUNCHER = [sys.executable, "-P", "-m", "widgets.cli"]


def wait_until(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def jupyter_environment(home):
    """An environment whose Jupyter keeps everything under `home`, and lets tests reach its app."""
    config = home / "config"
    config.mkdir(parents=True, exist_ok=True)
    exposed = {"expose_app_in_browser": True}
    settings = {"LabApp": exposed, "JupyterNotebookApp": exposed}
    (config / "jupyter_server_config.json").write_text(json.dumps(settings), encoding="utf-8")
    return os.environ | {
        "JUPYTER_CONFIG_DIR": str(config),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "IPYTHONDIR": str(home / "ipython"),
    }


class Server:
    """A command that prints an address with a token, and serves it until stopped."""

    def __init__(self, command, home, environment=None):
        self.home = Path(home)
        environment = jupyter_environment(self.home) | (environment or {})
        self._log = self.home / "server.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.home,
                env=environment,
            )
        try:
            found = wait_until(self._address, "the server's address")
        except BaseException:
            self.stop()
            raise
        self.url, self.origin, self.token = found.group(0, 1, 2)

    @classmethod
    def launch(cls, *words, home, launcher=LAUNCHER, environment=None):
        """Start `credit-crunch WORDS`, with its working copy in `.folder`."""
        folder = Path(home) / "my notebooks"
        server = cls([*launcher, *words, "--no-browser", "--port", 0, "--folder", folder], home, environment)
        server.folder = folder
        return server

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.origin}/api/{path}", method=method, headers=headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")

    def stop(self, signals=(signal.SIGTERM,)):
        """Ask the server to stop, and return its exit status."""
        for each in signals:
            self.process.send_signal(each)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def _address(self):
        assert self.process.poll() is None, self.output
        return re.search(r"(http://127\.0\.0\.1:\d+)/\S*token=(\w+)(?=\s)", self.output)
