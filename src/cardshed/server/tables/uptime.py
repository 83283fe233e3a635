"""The server's clock, which knows when the server was not running."""

import time
from collections.abc import Callable

LONGEST_SILENCE = 4.0


class Uptime:
    """It is asked for the time every second, so a longer gap means a freeze or a sleep."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._last = self.up_since = clock()

    def now(self) -> float:
        now = self._clock()
        if now - self._last > LONGEST_SILENCE:
            self.up_since = now
        self._last = now
        return now
