/** What happened between two views, in words for a screen reader and as sounds. */

import type { Move, View } from "../api/types";
import { cardCount, cardNames, spoken } from "../cards/names";
import { situation } from "./Controls";
import { headline } from "./DealResult";
import { does, nameAt, ordinal, type Scene } from "./players";
import { inSentence } from "./selection";
import type { Sound } from "./sound";
import { justTaken } from "./tricks";

const VERBS = { play: "played", tribute: "paid", give: "gave", offer: "offered", pick: "picked" };

export function comment(before: View | null, scene: Scene): { lines: string[]; sounds: Sound[] } {
  const { view } = scene;
  const earlier = before?.match.deal === view.match.deal ? before : null;
  const lines: string[] = [];
  const sounds: Sound[] = [];
  if (earlier?.actions.length === view.actions.length) return { lines, sounds };

  if (!earlier) {
    const hand = view.hand.length > 0 ? ` You hold ${cardNames(view.hand)}.` : "";
    lines.push(`Deal ${view.match.deal}.${hand}`);
  }
  // Someone who comes to a deal in the middle needs only its present state.
  const joined = !earlier && (view.top || view.tricks.length > 0);
  const moves = joined ? [] : view.actions.slice(earlier?.actions.length);
  lines.push(...moves.map((move) => tell(move, scene)));
  if (moves.length > 0) sounds.push(moves.every((move) => move.type === "pass") ? "pass" : "card");

  if (view.reversed && !earlier?.reversed) {
    lines.push("Revolution! Low cards now beat high ones.");
    if (earlier) sounds.push("revolution");
  }
  const taken = justTaken(view);
  if (taken) lines.push(`${does(scene, taken.seat, "take")} the trick.`);

  if (view.phase === "over") {
    lines.push(`${headline(scene)}.`);
    if (earlier) sounds.push(view.places[0] === view.seat ? "win" : "end");
  } else if (view.legal.length > 0) {
    const top = view.top ? ` To beat: ${inSentence(view.top.label)}.` : "";
    lines.push(spoken(`Your turn.${top} ${situation(scene)}.`));
    if (view.legal.some((action) => action.type !== "pass")) sounds.push("turn");
  }
  return { lines, sounds };
}

function tell(move: Move, scene: Scene): string {
  const { view } = scene;
  const name = nameAt(scene, move.seat);
  if (move.type === "pass") return `${name} passed.`;

  const what = move.cards ? cardNames(move.cards) : cardCount(move.count ?? 0);
  const told = `${name} ${VERBS[move.type]} ${what}.`;
  if (move.type !== "play" || move !== view.actions.at(-1)) return told;
  const place = view.places.indexOf(move.seat) + 1;
  return `${told} ${place ? `Out, ${ordinal(place)}` : `${view.counts[move.seat]} left`}.`;
}
