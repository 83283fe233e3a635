import { findGame, GAMES } from "../games";
import { NotFound, Page } from "../shell/Page";
import { BigTwoRules } from "./BigTwoRules";
import { LaRevoltRules } from "./LaRevoltRules";

export function Rules({ game }: { game: string }) {
  return game === "bigtwo" ? <BigTwoRules /> : <LaRevoltRules />;
}

export function RulesPage({ game }: { game: string }) {
  if (!findGame(game)) return <NotFound />;
  return (
    <Page title="How to play">
      <nav class="tabs" aria-label="Games">
        {GAMES.map(({ name, title }) => (
          <a key={name} href={`/learn/${name}`} aria-current={name === game ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Rules game={game} />
      <a class="button main" href="/">
        Play a match
      </a>
    </Page>
  );
}
