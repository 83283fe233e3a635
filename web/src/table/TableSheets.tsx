import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { gameTitle } from "../games";
import { Rules } from "../learn/Rules";
import { SettingsSheet } from "../settings/SettingsSheet";
import { Row } from "../shell/controls";
import { Sheet } from "../shell/Sheet";
import { History } from "./History";
import type { Scene } from "./players";
import { goalText, Scores } from "./Scores";
import { KEYS } from "./useKeys";

export type SheetName = "menu" | "history" | "rules" | "settings" | "keys";

interface Props extends Scene {
  sheet: SheetName | null;
  open: (sheet: SheetName | null) => void;
  menu?: ComponentChildren;
  menuNote?: ComponentChildren;
  homeNote?: string;
}

/** Whatever opens over the table. The match stays underneath. */
export function TableSheets({ sheet, open, menu, menuNote, homeNote, ...scene }: Props) {
  const close = () => open(null);
  switch (sheet) {
    case "menu":
      return (
        <Sheet key={sheet} title="Menu" onClose={close}>
          <div class="panel rows">
            <Row icon="book" title="How to play" onClick={() => open("rules")} />
            <Row icon="gear" title="Settings" onClick={() => open("settings")} />
            {menu}
            <Row icon="home" title="Home" note={homeNote} href="/" />
          </div>
          {menuNote}
        </Sheet>
      );
    case "history":
      return (
        <Sheet key={sheet} title="The match so far" onClose={close}>
          <MatchSoFar {...scene} />
        </Sheet>
      );
    case "rules":
      return (
        <Sheet key={sheet} title={`How to play ${gameTitle(scene.view.game)}`} onClose={close}>
          <Rules game={scene.view.game} />
        </Sheet>
      );
    case "keys":
      return (
        <Sheet key={sheet} title="Keys" onClose={close}>
          <dl class="panel keys">
            {KEYS.map(([keys, does]) => (
              <Fragment key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{does}</dd>
              </Fragment>
            ))}
          </dl>
        </Sheet>
      );
    case "settings":
      return <SettingsSheet onClose={close} />;
    default:
      return null;
  }
}

export function MatchSoFar(scene: Scene) {
  return (
    <>
      <div class="side-heading">
        <h2>Scores</h2>
        <span class="note">{goalText(scene.view)}</span>
      </div>
      <Scores {...scene} />
      <h2 class="side-heading">Tricks</h2>
      <History {...scene} />
    </>
  );
}
