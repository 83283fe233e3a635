"""What groups of guests do together: a private match, quick play or a tournament."""

import asyncio
from collections.abc import Sequence
from random import Random

from benchmarks.faults.player import PAUSE, Player
from benchmarks.faults.witness import Json, Witness

GAMES = (
    {"game": "larevolt", "options": {"wins": 3}},
    {"game": "bigtwo", "options": {"limit": 30}},
)
SHORT_GAME = {"game": "bigtwo", "options": {"limit": 8}}
TURN_SECONDS = 5


async def match(players: Sequence[Player], game: Json) -> None:
    host, bots = players[0], ["greedy"] * (4 - len(players))
    # Opening can't be repeated safely, so after no answer the host looks whether it happened.
    while not (tables := (await host.call("GET", "/site"))["tables"]):
        await host.attempt("POST", "/tables", game | {"bots": bots, "turn_seconds": TURN_SECONDS})
    for guest in players[1:]:
        await guest.call("POST", f"/tables/{tables[0]['id']}/join")
    await asyncio.gather(*(player.play(tables[0]["id"]) for player in (*players, host.spectator())))
    # A frozen node may have carried out a request that had been given up.
    for stray in (await host.call("GET", "/site"))["tables"]:
        await host.call("POST", f"/tables/{stray['id']}/leave")


async def quick_play(players: Sequence[Player], rng: Random) -> None:
    body = {"game": rng.choice(GAMES)["game"]}

    async def queue_up(player: Player) -> None:
        await player.play((await player.call("POST", "/quick-play", body))["id"])

    await asyncio.gather(*map(queue_up, players))


async def tournament(players: Sequence[Player], witness: Witness) -> None:
    body = SHORT_GAME | {"rounds": 2, "entry_fee": 25, "starts_in": 30}
    made = await players[0].call("POST", "/tournaments", body | {"turn_seconds": TURN_SECONDS})
    path = f"/tournaments/{made['id']}"
    for player in players:
        await player.call("POST", f"{path}/join")
    await players[0].call("POST", f"{path}/start")

    async def take_part(player: Player) -> None:
        while (shown := await player.call("GET", path))["status"] in ("waiting", "playing"):
            await (player.play(shown["table"]) if shown["table"] else asyncio.sleep(2 * PAUSE))
        prizes = {line["id"]: line["prize"] for line in shown["standings"] if line["prize"]}
        witness.tournaments[made["id"]] = prizes

    await asyncio.gather(*map(take_part, players))
