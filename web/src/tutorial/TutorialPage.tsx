import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Suited } from "../cards/Card";
import { findGame, type GameInfo } from "../games";
import { NO_STORAGE } from "../matches/useMatches";
import { keepOfflineCopy } from "../offline/copy";
import { changeSettings, settings } from "../settings/settings";
import { Button } from "../shell/controls";
import { NotFound, useTitle } from "../shell/Page";
import { toast } from "../shell/toast";
import { NO_ENGINE_YET, startEngineWhenStored } from "../solo/engine";
import { newMatch } from "../solo/start";
import { HomeButton } from "../table/DealResult";
import { soloPlayers } from "../table/players";
import { EmptyTable, Table } from "../table/Table";
import { Lesson } from "./lesson";
import { type GuidedDeal, LESSONS } from "./lessons";
import "./tutorial.css";

export function TutorialPage({ game: name }: { game: string }) {
  const game = findGame(name);
  const deals = LESSONS[name] ?? [];
  const [index, setIndex] = useState(0);
  useTitle("Tutorial");
  useEffect(() => {
    keepOfflineCopy();
    return startEngineWhenStored();
  }, []);

  const deal = deals[index];
  if (!game || !deal) return <NotFound />;
  const beats = (some: GuidedDeal[]) => some.flatMap(({ beats }) => beats).length;
  return (
    <GuidedTable
      key={index}
      game={game}
      deal={deal}
      done={beats(deals.slice(0, index))}
      total={beats(deals)}
      onNext={index + 1 < deals.length ? () => setIndex(index + 1) : undefined}
    />
  );
}

interface Props {
  game: GameInfo;
  deal: GuidedDeal;
  /** Of the tutorial's steps, before this deal. */
  done: number;
  total: number;
  onNext?: () => void;
}

function GuidedTable({ game, deal, done, total, onNext }: Props) {
  const lesson = useMemo(() => new Lesson(game.name, deal), [game, deal]);
  useEffect(() => {
    lesson.start().catch(() => {});
    return () => lesson.stop();
  }, [lesson]);

  const notice = lesson.unreachable.value ? NO_ENGINE_YET : undefined;
  if (!lesson.shown.value) return <EmptyTable text={notice ?? "Shuffling…"} />;
  const { view, beat, waiting } = lesson.shown.value;
  const current = deal.beats[beat];
  const text = waiting ? "Now watch the others." : (current?.say ?? deal.closing);
  const onward = onNext ? (
    <Button kind="main" onClick={onNext}>
      On to the next deal
    </Button>
  ) : (
    <Finish game={game} />
  );

  return (
    <Table
      view={view}
      players={soloPlayers({ seat: 0, bots: deal.hands.slice(1).map(() => "tutor") })}
      heading="Tutorial"
      subheading={`${game.title} · step ${Math.min(done + beat + 1, done + deal.beats.length)} of ${total}`}
      notice={notice}
      onAction={(action) => lesson.act(action)}
      pointed={waiting ? [] : current?.move?.split(" ")}
      advice={
        <div class={waiting ? "bubble lesson quiet" : "bubble lesson"}>
          <p role="status">
            <Suited text={text} />
          </p>
        </div>
      }
      instead={!current && onward}
      reward={
        <p class="lesson-closing">
          <Suited text={deal.closing} />
        </p>
      }
      afterDeal={onward}
    />
  );
}

function Finish({ game }: { game: GameInfo }) {
  const { route } = useLocation();
  // The tutorial has said what the note for Big Two's old hands would say.
  const bigTwoNoteSeen = settings.value.bigTwoNoteSeen || game.name === "bigtwo";
  useEffect(() => changeSettings({ tutorialOffered: true, bigTwoNoteSeen }), []);
  const play = () =>
    newMatch(game, "easy").then(
      (address) => route(address, true),
      () => toast(NO_STORAGE),
    );
  return (
    <>
      <HomeButton />
      <Button kind="main" onClick={play}>
        Play against easy bots
      </Button>
    </>
  );
}
