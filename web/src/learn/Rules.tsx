import { findGame } from "../games";
import { Row } from "../shell/controls";
import { NotFound, Page } from "../shell/Page";
import { GameTabs } from "../shell/Tabs";
import { BigTwoRules } from "./BigTwoRules";
import { LaRevoltRules } from "./LaRevoltRules";

export function Rules({ game }: { game: string }) {
  return game === "bigtwo" ? <BigTwoRules /> : <LaRevoltRules />;
}

export function RulesPage({ game }: { game: string }) {
  if (!findGame(game)) return <NotFound />;
  return (
    <Page title="Learn">
      <GameTabs base="/learn" current={game} />
      <nav class="panel rows" aria-label="More ways to learn">
        <Row
          icon="play"
          title="Tutorial"
          note="A guided deal, in three minutes"
          href={`/learn/${game}/tutorial`}
        />
        <Row
          icon="bulb"
          title="Strategy"
          note="Tips, each with its measured effect"
          href={`/learn/${game}/strategy`}
        />
      </nav>
      <Rules game={game} />
      <a class="button main" href="/">
        Play a match
      </a>
    </Page>
  );
}
