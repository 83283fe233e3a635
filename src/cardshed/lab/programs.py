"""Outside programs as bots, by the bot protocol: a view on a line in, an action on a line out."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from cardshed.rules import Action, Malformed, SeatView
from cardshed.rules.documents import read_document
from cardshed.rules.reading import quote

_LONGEST_ANSWER = 2**16
_GRACE_SECONDS = 1


class NoAnswer(Exception):
    """A program gave no action. The message goes on from its name: `exited with status 1`."""


class Program:
    """One process answers every view. Call `close` to end it."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._timeout = timeout
        # In a session of its own, so that a wrapper script can be ended with all that it started.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._views: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def choose(self, view: SeatView) -> Action:
        self._views.put(json.dumps(view.to_json(), separators=(",", ":")).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise NoAnswer(
                f"gave no answer within {self._timeout:g} s (does it flush each line?)"
            ) from None
        if not line:
            status = self._wait()
            raise NoAnswer(
                "closed its output" if status is None else f"exited with status {status}"
            )

        text = line.decode(errors="replace").strip()
        try:
            return Action.from_json(read_document(text, 1))
        except Malformed as error:
            raise NoAnswer(f"answered {quote(text)}, which is no action ({error})") from None

    def close(self) -> None:
        self._views.put(b"")
        try:
            self._wait()
        finally:
            self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        return self._process.returncode

    def _converse(self) -> None:
        """On a thread, because writing to a program can block for ever just as reading can."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        with suppress(OSError), stdout, stdin:
            for view in iter(self._views.get, b""):
                stdin.write(view)
                stdin.flush()
                self._answers.put(stdout.readline(_LONGEST_ANSWER))
        self._answers.put(b"")
