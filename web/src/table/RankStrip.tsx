import { rankOf, rankSign } from "../cards/names";
import { Icon } from "../shell/Icon";
import { nameAt, type Scene } from "./players";
import "./revolution.css";

/** The order of ranks after the Revolution, with those that beat the table underlined. */
export function RankStrip(scene: Scene) {
  const { ranks, top, reversed_by } = scene.view;
  if (reversed_by === null) return null;
  const onTable = top ? ranks.indexOf(rankOf(top.cards[0] ?? "")) : ranks.length;
  const look = (index: number) => (index === onTable ? "on-table" : index > onTable ? "beats" : "");
  return (
    <section class="revolution" aria-label="Revolution: the ranks from weakest to strongest">
      <h2>
        <Icon name="reverse" />
        <span>Revolution</span>
      </h2>
      <p class="cause">{nameAt(scene, reversed_by)} played three 3s</p>
      <ol>
        {ranks.map((rank, index) => (
          <li key={rank} class={look(index)} style={{ "--from-end": ranks.length - 1 - 2 * index }}>
            {rankSign(rank)}
          </li>
        ))}
      </ol>
      <p class="ends" aria-hidden="true">
        <span>weakest</span>
        <span>strongest →</span>
      </p>
    </section>
  );
}

/** Crosses the table once, when the Revolution begins. */
export function RevolutionBanner() {
  return (
    <p class="revolution-banner" aria-hidden="true">
      <b>Revolution!</b>
      Low cards now beat high ones
    </p>
  );
}
