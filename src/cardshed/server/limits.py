"""How much one address or account may ask for. An address may be a whole classroom."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from cardshed.server.http.errors import Denied


@dataclass(frozen=True)
class Rate:
    what: str
    limit: RateLimitItem


@dataclass(frozen=True)
class Cap:
    what: str
    most: int


# For each address.
REQUESTS = Rate("requests", parse("12000/minute"))
GUESTS = Rate("new guests", parse("300/hour"))
CODES = Rate("table codes", parse("200/minute"))
SOCKETS_OF_ADDRESS = Cap("connections from this address", 500)

# For each account.
MESSAGES = Rate("moves and messages", parse("1200/minute"))
NEW_TABLES = Rate("new tables and tournaments", parse("120/hour"))
PHRASES = Rate("phrases", parse("12/minute"))
EXPORTS = Rate("downloads", parse("10/hour"))
UPLOADS = Rate("uploads", parse("1000/hour"))
SOCKETS = Cap("connections", 30)
OPEN_TABLES = Cap("unfinished tables", 20)
OPEN_TOURNAMENTS = Cap("unfinished tournaments", 10)
SOLO_MATCHES = Cap("stored solo matches", 20_000)


class Limits:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._rates = FixedWindowRateLimiter(MemoryStorage())
        self._held: Counter[tuple[Cap, str]] = Counter()

    def spend(self, rate: Rate, who: str) -> None:
        if self._enforced and not self._rates.hit(rate.limit, rate.what, who):
            reset = self._rates.get_window_stats(rate.limit, rate.what, who).reset_time
            wait = max(1, round(reset - time.time()))
            message = f"Too many {rate.what}. Try again in {wait} s."
            raise Denied(429, "rate_limited", message, retry_after=wait)

    def check(self, cap: Cap, held: int) -> None:
        """Raise unless there is room for one more."""
        if self._enforced and held >= cap.most:
            raise Denied(429, "too_many", f"The limit is {cap.most} {cap.what} at a time.")

    @contextmanager
    def holding(self, cap: Cap, who: str) -> Iterator[None]:
        self.check(cap, self._held[cap, who])
        self._held[cap, who] += 1
        try:
            yield
        finally:
            self._held[cap, who] -= 1
            if not self._held[cap, who]:
                del self._held[cap, who]
