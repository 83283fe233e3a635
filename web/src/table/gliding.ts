import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../shell/screen";
import type { Slot } from "./layout";

const DEAL_MS_A_CARD = 25;
const CLOSE_UP_MS = 200;
const REVOLUTION_MS = 700;

/**
 * Cards are dealt into the hand, and glide to their new places.
 *
 * CSS can't do it: the cards stand in the page in the order in which they are held, for screen
 * readers, and an element that changes its place there starts no transition.
 */
export function useGliding(
  hand: { current: HTMLElement | null },
  slots: Slot[],
  reversed: boolean,
  dragged?: string,
) {
  const before = useRef({ places: new Map<string, string>(), reversed });

  useLayoutEffect(() => {
    const places = new Map<string, string>();
    const duration = reversed === before.current.reversed ? CLOSE_UP_MS : REVOLUTION_MS;
    let dealt = 0;
    for (const { card } of slots) {
      const element = hand.current?.querySelector<HTMLElement>(`[data-card="${card}"]`);
      if (!element) continue;
      const [from, to] = [before.current.places.get(card), element.style.transform];
      places.set(card, to);
      if (from === to || card === dragged) continue;

      if (prefersStillness.value) {
        element.animate({ opacity: [0.5, 1] }, 100);
      } else if (from) {
        element.animate({ transform: [from, to] }, { duration, easing: "ease-out" });
      } else {
        element.animate(
          { opacity: [0, 1], transform: [`${to} translateY(-70px) scale(0.7)`, to] },
          { duration, easing: "ease-out", delay: dealt++ * DEAL_MS_A_CARD, fill: "backwards" },
        );
      }
    }
    before.current = { places, reversed };
  });
}
