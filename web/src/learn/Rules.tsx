import { findGame } from "../games";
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
    <Page title="How to play">
      <GameTabs base="/learn" current={game} />
      <Rules game={game} />
      <a class="button main" href="/">
        Play a match
      </a>
    </Page>
  );
}
