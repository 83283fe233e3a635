/** Cards travel to the table from where they were held. */

import { prefersStillness } from "../shell/screen";

const FLIGHT_MS = 240;

let places = new Map<string, DOMRect | undefined>();

const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();

/** By the time that a play is on the table, its cards have left the hand. */
export function rememberPlaces(cards: string[]) {
  places = new Map(cards.map((card) => [card, boxOf(`[data-card="${card}"]`)]));
}

export function flyIn(pile: HTMLElement, seat: number) {
  const seatBox = boxOf(`[data-seat="${seat}"]`);
  for (const card of pile.querySelectorAll<HTMLElement>("[data-fanned]")) {
    const from = places.get(card.dataset.fanned ?? "") ?? seatBox;
    const to = card.getBoundingClientRect();
    if (!from || prefersStillness.value) {
      card.animate({ opacity: [0, 1] }, 100);
      continue;
    }
    const dx = from.x + from.width / 2 - (to.x + to.width / 2);
    const dy = from.y + from.height / 2 - (to.y + to.height / 2);
    const start = `translate(${dx}px, ${dy}px) scale(${Math.min(from.width / to.width, 0.8)})`;
    card.animate({ transform: [start, "none"] }, { duration: FLIGHT_MS, easing: "ease-out" });
  }
  places.clear();
}
