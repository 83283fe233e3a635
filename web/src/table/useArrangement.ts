import { useState } from "preact/hooks";
import type { View } from "../api/types";
import { suitOf } from "../cards/names";
import { changeSettings, settings } from "../settings/settings";
import { toast } from "../shell/toast";

const KEY = "cardshed.arrangement";

export type Arrangement = ReturnType<typeof useArrangement>;

/** The order of the hand. Only where suits matter is there a reason to change it. */
export function useArrangement(view: View) {
  const deal = view.dealt.join(" ");
  const [byHand, setByHand] = useState(remembered);
  const own = byHand.deal === deal ? byHand.order : null;
  const sort = settings.value.sort;

  let cards = view.hand;
  if (view.suits_matter && own) {
    cards = cards.toSorted((a, b) => own.indexOf(a) - own.indexOf(b));
  } else if (view.suits_matter && sort === "suit") {
    cards = cards.toSorted((a, b) => suitOf(a).localeCompare(suitOf(b)));
  }

  function remember(next: typeof byHand) {
    setByHand(next);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(next));
    } catch {
      // It is only kept for the sake of a reload.
    }
  }

  const nextSort = own || sort === "suit" ? "rank" : "suit";
  return {
    cards,
    nextSort,
    canArrange: view.suits_matter,
    resort() {
      remember({ deal: "", order: [] });
      changeSettings({ sort: nextSort });
      toast(`Sorted by ${nextSort}. You can also drag the cards.`, 2000);
    },
    move(card: string, to: number) {
      const order = cards.filter((other) => other !== card).toSpliced(Math.max(to, 0), 0, card);
      remember({ deal, order });
    },
  } as const;
}

function remembered(): { deal: string; order: string[] } {
  try {
    const { deal, order } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { deal, order: [...order] };
  } catch {
    return { deal: "", order: [] };
  }
}
