import type { ComponentChildren } from "preact";
import { welcome } from "../account/account";
import { Fan } from "../cards/Card";
import { findGame, gameTitle } from "../games";
import { RowText } from "../shell/controls";
import { Icon } from "../shell/Icon";

interface Props {
  href: string;
  title: string;
  note: string;
  cards: string[];
  children?: ComponentChildren;
}

/** The way back to a match that is still going on. */
export function Continue({ href, title, note, cards, children }: Props) {
  return (
    <div class="continue on-green">
      <a href={href}>
        <Fan cards={cards} decorative />
        <RowText title={title} note={note} />
        <span class="go">
          <Icon name="arrow" />
        </span>
      </a>
      {children}
    </div>
  );
}

export function OpenTables() {
  return welcome.value?.tables.map(({ id, game, status }) => (
    <Continue
      key={id}
      href={`/t/${id}`}
      title="Back to your table"
      note={`${gameTitle(game)}, ${status === "waiting" ? "waiting for players" : "online"}.`}
      cards={findGame(game)?.cover ?? []}
    />
  ));
}
