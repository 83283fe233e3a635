import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ConflictSheet } from "../account/ConflictSheet";
import { syncProgress } from "../account/sync";
import { Failure } from "../api/client";
import type { View } from "../api/types";
import { gameTitle } from "../games";
import { BigTwoNote } from "../learn/BigTwoNote";
import { isUnfinished, type StoredMatch, writes } from "../matches/store";
import { NO_STORAGE } from "../matches/useMatches";
import { keepOfflineCopy } from "../offline/copy";
import { OfflineStatus } from "../offline/OfflineStatus";
import { SoloEarned } from "../points/Earned";
import { settings, slowness } from "../settings/settings";
import { Button, Row } from "../shell/controls";
import { MessagePage, useTitle } from "../shell/Page";
import { openSheets } from "../shell/Sheet";
import { isVisible } from "../shell/screen";
import { toast } from "../shell/toast";
import { botPlayer, type Player, YOU } from "../table/players";
import { EmptyTable, Table } from "../table/Table";
import { AbandonSheet } from "./AbandonSheet";
import { startEngineWhenStored } from "./engine";
import { botPause } from "./pace";
import { SoloSession } from "./session";
import { rematch } from "./start";

const RETRY_MS = 2500;
const AUTO_PASS_MS = 1100;

export function SoloPage({ id }: { id: string }) {
  const session = useMemo(() => new SoloSession(id), [id]);
  const shown = session.shown.value;
  const trouble = session.trouble.value;
  const written = writes.value;

  useEffect(() => {
    keepOfflineCopy();
    return startEngineWhenStored();
  }, []);
  useEffect(() => void session.refresh(), [session, written]);
  useEffect(() => {
    if (trouble !== "unreachable") return;
    const timer = setInterval(() => session.refresh(), RETRY_MS);
    return () => clearInterval(timer);
  }, [session, trouble]);

  if (trouble instanceof Failure) {
    return <MessagePage title="The site refused this match" text={trouble.message} />;
  }
  switch (trouble) {
    case "missing":
      return <MessagePage title="No such match" text="This match is not on this device." />;
    case "abandoned":
      return <MessagePage title="Match abandoned" text="This match was given up unfinished." />;
    case "storage":
      return <MessagePage title="The match can't be saved" text={NO_STORAGE} />;
    case "set-aside":
      return (
        <MessagePage
          title="This match can't be read"
          text="It has been set aside, not deleted. You can see why, and download it."
        >
          <a class="button main" href="/matches">
            Your matches
          </a>
        </MessagePage>
      );
  }
  const notice = trouble ? "No connection, and no offline copy yet. Trying again…" : undefined;
  if (!shown) return <EmptyTable text={notice ?? "Shuffling…"} />;
  return <SoloTable key={id} session={session} notice={notice} {...shown} />;
}

interface Props {
  session: SoloSession;
  match: StoredMatch;
  view: View;
  notice?: string;
}

function SoloTable({ session, match, view, notice }: Props) {
  const { route } = useLocation();
  const [abandoning, setAbandoning] = useState(false);
  const [skippedDeal, setSkippedDeal] = useState(0);
  const skipping = skippedDeal === view.match.deal;
  const isOut = view.phase === "play" && view.hand.length === 0;
  const resting = openSheets.value > 0 || !isVisible.value || notice !== undefined;
  useTitle(gameTitle(view.game));
  useEffect(() => void syncProgress(), [view.phase === "over", isVisible.value]);

  useEffect(() => {
    if (resting || view.awaited.every((seat) => seat === view.seat)) return;
    const timer = setTimeout(() => session.step("bot"), skipping ? 0 : botPause(view) * slowness());
    return () => clearTimeout(timer);
  }, [session, view, resting, skipping]);

  const playAgain = () =>
    rematch(match).then(
      (address) => route(address, true),
      () => toast(NO_STORAGE),
    );

  return (
    <>
      <Table
        view={view}
        players={seatPlayers(match)}
        notice={notice}
        hurried={skipping}
        autoPassMs={settings.value.autoPass && !resting ? AUTO_PASS_MS * slowness() : undefined}
        onAction={(action) => session.step("act", action)}
        instead={
          isOut && (
            <Button kind="main" onClick={() => setSkippedDeal(view.match.deal)}>
              Skip to the result
            </Button>
          )
        }
        afterDeal={
          view.match.over ? (
            <>
              <a class="button" href="/">
                Home
              </a>
              <Button kind="main" onClick={playAgain}>
                Play another match
              </Button>
            </>
          ) : (
            <Button kind="main" onClick={() => session.step("deal")}>
              Next deal
            </Button>
          )
        }
        menu={
          isUnfinished(match) && (
            <Row icon="flag" title="Abandon the match" onClick={() => setAbandoning(true)} />
          )
        }
        reward={<SoloEarned id={match.id} />}
        menuNote={<OfflineStatus />}
      />
      {view.game === "bigtwo" && <BigTwoNote ladder={view.options.five_card_ladder === true} />}
      <ConflictSheet />
      {abandoning && (
        <AbandonSheet
          match={match}
          onClose={() => setAbandoning(false)}
          onAbandoned={() => route("/", true)}
        />
      )}
    </>
  );
}

function seatPlayers({ record: { solo } }: StoredMatch): Player[] {
  return solo.bots.map(botPlayer).toSpliced(solo.seat, 0, YOU);
}
