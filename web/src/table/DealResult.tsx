import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Fan, SmallCards, Suited } from "../cards/Card";
import {
  Avatar,
  does,
  listed,
  Name,
  nameAt,
  nameWithin,
  ordinal,
  playerAt,
  type Scene,
} from "./players";
import { goalText, ranking } from "./Scores";
import { inSentence } from "./selection";
import "./result.css";

const CONFETTI = ["C", "H", "S", "S", "D", "H"];

export function headline(scene: Scene): string {
  const { match, places } = scene.view;
  const [winner = 0, ...others] = match.winners ?? places.slice(0, 1);
  if (!match.winners) return `${does(scene, winner, "win")} deal ${match.deal}`;
  if (others.length === 0) return `${does(scene, winner, "win")} the match`;
  return `${listed(match.winners.map((seat) => nameAt(scene, seat)))} share the match`;
}

function summary(scene: Scene): string {
  const { top, showdown, match } = scene.view;
  const last = top ? `Last play: ${inSentence(top.label)} by ${nameWithin(scene, top.seat)}.` : "";
  const next = showdown?.next_starter ?? null;
  return match.over || next === null
    ? last
    : `${last} ${does(scene, next, "start")} the next deal.`;
}

/** The end of a deal, or of the match. It stays until the player moves on. */
export function DealResult({ children, ...scene }: Scene & { children: ComponentChildren }) {
  const { view } = scene;
  const won = (view.match.winners ?? view.places.slice(0, 1)).includes(view.seat ?? -1);
  const undealt = view.showdown?.undealt ?? [];
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    buttons.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="result">
      <section class="result-hero">
        <div class={won ? "last-play won" : "last-play"}>
          {view.top && <Fan cards={view.top.cards} />}
          {won &&
            CONFETTI.map((suit, index) => (
              <svg key={index} class="confetti" aria-hidden="true">
                <use href={`#suit-${suit}`} />
              </svg>
            ))}
        </div>
        <h2>{headline(scene)}</h2>
        <p>
          <Suited text={summary(scene)} />
        </p>
      </section>
      <div class="result-sheet on-page">
        <section class="panel rows">
          <h3 class="side-heading">
            The match <span class="note">{goalText(view)}</span>
          </h3>
          {ranking(view).map((entry) => (
            <Standing key={entry.seat} {...scene} {...entry} />
          ))}
          {undealt.length > 0 && (
            <details>
              <summary>Cards that were not dealt</summary>
              <SmallCards cards={undealt} />
            </details>
          )}
        </section>
        <div ref={buttons} class="buttons">
          {children}
        </div>
      </div>
    </div>
  );
}

function Standing({ seat, rank, total, ...scene }: Scene & ReturnType<typeof ranking>[number]) {
  const { match, showdown, places } = scene.view;
  const gained = (showdown && match.results.at(-1)?.points[seat]) ?? 0;
  const left = showdown?.left[seat] ?? [];
  const share = (points: number) => `${(100 * points) / Math.max(match.goal, total)}%`;
  const place = places.indexOf(seat) + 1;
  return (
    <div class={match.lowest_wins ? "standing penalties" : "standing"}>
      <span class="rank">{rank}</span>
      <Avatar player={playerAt(scene, seat)} />
      <div>
        <p>
          <Name player={playerAt(scene, seat)} />
          {place > 0 && (
            <span class={place === 1 ? "note first" : "note"}>
              {match.lowest_wins ? "Went out" : `${ordinal(place)} this deal`}
            </span>
          )}
        </p>
        {left.length > 0 && <SmallCards cards={left} />}
        <span class="bar">
          <i style={{ width: share(total - gained) }} />
          <i class="gained" style={{ width: share(gained) }} />
        </span>
      </div>
      <p class="total">
        <b>{total}</b>
        {gained > 0 && <span>+{gained}</span>}
      </p>
    </div>
  );
}
