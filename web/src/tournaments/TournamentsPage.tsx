import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ensureAccount, me, refreshAccount, welcome } from "../account/account";
import { api, ask, attempt } from "../api/client";
import type { TournamentListed } from "../api/types";
import { GAMES } from "../games";
import { Button, Row, RowText } from "../shell/controls";
import { duration, useCountdown } from "../shell/countdown";
import { Page } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { quantity } from "../shell/quantity";
import { type Timed, useFetched } from "../shell/useFetched";
import { NewTournamentSheet } from "./NewTournamentSheet";
import { fee, startTime } from "./words";

const POLL_MS = 5000;

export function TournamentsPage() {
  const { route } = useLocation();
  const [making, setMaking] = useState(false);
  const [busy, setBusy] = useState(false);
  const { data, ...fetching } = useFetched(
    "all",
    async () => ({ all: await ask(api.GET("/api/tournaments")) }),
    POLL_MS,
  );
  useEffect(() => void refreshAccount(), [!fetching.failure]);

  async function againstBots(game: string) {
    setBusy(true);
    await attempt(async () => {
      await ensureAccount();
      const { id } = await ask(api.POST("/api/tournaments/against-bots", { body: { game } }));
      route(`/tournaments/${id}`);
    });
    setBusy(false);
  }

  const list = (title: string, status: string) => {
    const listed = data?.all.filter((tournament) => tournament.status === status) ?? [];
    if (!data || listed.length === 0) return null;
    return (
      <>
        <h2>{title}</h2>
        <ul class="panel rows">
          {listed.map((tournament) => (
            <Entry key={tournament.id} {...tournament} arrived={data.arrived} />
          ))}
        </ul>
      </>
    );
  };

  return (
    <Page title="Tournaments">
      {(!data || fetching.failure) && <Pending {...fetching} />}
      {list("Coming up", "waiting")}
      <section class="banner stack on-green">
        <h2>Start now against bots</h2>
        <p>Two short rounds against seven bots. Entry is 20 points, and first place wins 100.</p>
        <div class="buttons halves">
          {GAMES.map(({ name, title }) => (
            <Button key={name} kind="main" disabled={busy} onClick={() => againstBots(name)}>
              {title}
              <span class="for-readers"> against bots</span>
            </Button>
          ))}
        </div>
      </section>
      {list("Playing now", "playing")}
      <div class="panel rows">
        <Row
          icon="people"
          title="Make your own"
          note="A private tournament with a link"
          onClick={() => setMaking(true)}
        />
        <Row
          icon="coins"
          title={ownPoints()}
          note="For fun only: they can't be bought or cashed"
          href="/points"
        />
      </div>
      {list("Your latest", "finished")}
      {making && <NewTournamentSheet onClose={() => setMaking(false)} />}
    </Page>
  );
}

function ownPoints(): string {
  if (!welcome.value) return "Points";
  return me.value ? `You have ${quantity(me.value.points, "point")}` : "You start with 500 points";
}

function Entry(tournament: Timed<TournamentListed>) {
  const { id, name, status, round, rounds, entrants, entry } = tournament;
  const startsIn = useCountdown(tournament, tournament.next_round_ms);
  const waiting = status === "waiting";
  const stage = status === "finished" ? "Finished" : `Round ${round} of ${rounds}`;
  const isIn = entry === "in" && status !== "finished";
  const who = isIn ? "you are in" : entrants > 0 && `${entrants} entered`;
  const facts = [waiting && startTime(tournament), fee(tournament), who];
  return (
    <li class={isIn ? "own-row" : ""}>
      <a class="row" href={`/tournaments/${id}`}>
        <RowText title={<bdi>{name}</bdi>} note={facts.filter(Boolean).join(" · ")} />
        <span class="when">{waiting ? `in ${duration(startsIn ?? 0)}` : stage}</span>
      </a>
    </li>
  );
}
