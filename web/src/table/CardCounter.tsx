import type { View } from "../api/types";
import { rankOf, rankSign } from "../cards/names";
import "./counter.css";

/** How many cards of each rank have been played. */
export function CardCounter({ view }: { view: View }) {
  const played = view.actions.flatMap((move) => (move.type === "play" && move.cards) || []);
  return (
    <ul class="counter" aria-label="Cards played">
      {view.ranks.map((rank) => {
        const count = played.filter((card) => rankOf(card) === rank).length;
        const inDeck = rank === "X" ? 2 : 4;
        return (
          <li key={rank} class={count === inDeck ? "gone" : ""}>
            <b aria-hidden="true">{rank === "X" ? "Jk" : rankSign(rank)}</b>
            <span role="img" aria-label={`${rankSign(rank)}: ${count} of ${inDeck}`}>
              {Array.from({ length: inDeck }, (_, pip) => (
                <i key={pip} class={pip < count ? "played" : ""} />
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
