"""The expert's steps in Chromium with the CPU slowed four times.

Chromium slows only a page's own thread, so the worker's script is run there.
"""

import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from cardshed.bots import make_bot
from cardshed.rules import BigTwo, Game, LaRevolt, Match, to_record
from cardshed.server.settings import Settings
from tests.browser import chromium
from tests.servers import Server

SLOWDOWN = 4
DEALS = 8

# The script answers Comlink's messages, here on the window itself.
TIME_STEP = """(request) => new Promise((resolve) => {
  const start = performance.now();
  onmessage = ({ data }) => data.type !== "APPLY" && resolve([performance.now() - start, data]);
  const argumentList = [{ type: "RAW", value: request }];
  postMessage({ id: "step", type: "APPLY", path: ["answer"], argumentList });
})"""


def requests(game: Game) -> Iterator[str]:
    """A step for each choice in some deals between experts."""
    expert, rng = make_bot("expert"), Random(0)
    for _ in range(DEALS):
        match = Match(game)
        deal = match.next_deal(rng)
        while deal.awaited:
            view = deal.view(seat := deal.awaited[0])
            if len(view.legal) > 1:
                record = to_record(match)
                solo = {"seat": (seat + 1) % 4, "bots": ["expert"] * 3, "assisted": False}
                saved = {"id": "a", "solo": solo, "earlier": [], "deal": record.pop("deals")[0]}
                yield json.dumps({"saved": record | saved, "step": "bot"})
            deal.apply(seat, expert.choose(view))


def main() -> None:
    [script] = (Settings().client / "assets").glob("worker-*.js")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.url}/privacy")
        page.evaluate("(path) => import(path).then(() => {})", f"/assets/{script.name}")
        page.evaluate(TIME_STEP, "")  # It answers once the engine has started.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

        for game in (LaRevolt(), BigTwo()):
            steps = [page.evaluate(TIME_STEP, request) for request in list(requests(game))]
            assert all(reply["value"][0] is True for _, reply in steps)
            times = [milliseconds for milliseconds, _ in steps]
            print(
                f"{game.title}: {len(times)} steps, median {statistics.median(times):.0f} ms, p99 "
                f"{statistics.quantiles(times, n=100)[98]:.0f} ms, slowest {max(times):.0f} ms"
            )


if __name__ == "__main__":
    main()
