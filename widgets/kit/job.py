"""Long work in the background, with progress and a way to stop it."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

import ipywidgets

from widgets.kit.layout import Text, button, set_visible
from widgets.kit.notice import Notice

Result = TypeVar("Result")
_SECONDS_BETWEEN_REPORTS = 0.1


class Cancelled(Exception):
    """Raised inside cancelled work when it next reports progress."""


class Progress:
    """Handed to the work, which calls `progress(done, total)` often."""

    def __init__(self, show: Callable[[int, int], None]) -> None:
        self.cancelled = False
        self._show = show
        self._shown_at = 0.0

    def __call__(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        if done >= total or time.monotonic() - self._shown_at >= _SECONDS_BETWEEN_REPORTS:
            self._shown_at = time.monotonic()
            self._show(done, total)


class Job(ipywidgets.Box):
    """A progress bar and a Cancel button, hidden while nothing runs. New work supersedes the old."""

    def __init__(self, notice: Notice) -> None:
        self._notice = notice
        self._bar = ipywidgets.FloatProgress(max=1)
        self._caption = Text(style="muted")
        self._progress: Progress | None = None
        self._thread: threading.Thread | None = None
        parts = [self._bar, self._caption, button("Cancel", self.cancel, notice)]
        super().__init__(parts, _dom_classes=["cc-row", "cc-job", "cc-hidden"])

    @property
    def running(self) -> bool:
        """Whether work is under way."""
        return self._progress is not None

    def start(
        self, work: Callable[[Progress], Result], then: Callable[[Result], object], *, label: str = "Working"
    ) -> None:
        """Run `work(progress)` on a thread, then `then(result)`, guarded.

        Cancelled work that catches `Cancelled` and returns what it has is still passed to `then`.
        Superseded work never is.
        """

        def show(done: int, total: int) -> None:
            self._bar.value = done / max(total, 1)
            self._caption.text = f"{label}: {done:,} of {total:,}"

        # The old work must find itself superseded by the time that it notices it is cancelled.
        superseded, progress = self._progress, Progress(show)
        self._progress = progress
        if superseded:
            superseded.cancelled = True
        self._bar.value = 0
        self._caption.text = f"{label}…"
        set_visible(self, True)
        self._thread = threading.Thread(target=self._run, args=(work, then, progress), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Ask the work to stop."""
        if progress := self._progress:
            progress.cancelled = True
            self._caption.text = "Stopping…"

    def wait(self, seconds: float | None = None) -> None:
        """Block until the work and its `then` are done. For scripts and tests, never for a callback."""
        if self._thread:
            self._thread.join(seconds)

    def close(self) -> None:
        """Stop the work, and close the widget."""
        self.cancel()
        self._progress = None
        super().close()

    def _run(
        self, work: Callable[[Progress], Result], then: Callable[[Result], object], progress: Progress
    ) -> None:
        try:
            result = work(progress)
        except Cancelled:
            self._finish(progress, lambda: self._notice.say("Cancelled."))
        except Exception as error:
            failure = error
            self._finish(progress, lambda: self._notice.report(failure))
        else:
            self._finish(progress, lambda: then(result))

    def _finish(self, progress: Progress, outcome: Callable[[], object]) -> None:
        if progress is not self._progress:
            return
        with self._notice.catching():
            if progress is self._progress:
                self._progress = None
                try:
                    outcome()
                finally:
                    set_visible(self, self.running)
