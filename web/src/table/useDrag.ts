import { useRef, useState } from "preact/hooks";
import type { Slot } from "./layout";

/** A finger that moves less than this is tapping. */
const SLOP = 12;

interface Held {
  card: string;
  /** From the pointer to the card's corner. */
  dx: number;
  dy: number;
  start: PointerEvent;
  moved: boolean;
}

/** Dragging a card to another place in the hand. The others make way as it goes. */
export function useDrag(
  slots: Slot[],
  onMove: (card: string, to: number) => void,
  onTap: (card: string) => void,
) {
  const held = useRef<Held | null>(null);
  const latest = useRef({ slots, onMove, onTap });
  latest.current = { slots, onMove, onTap };
  const [dragged, setDragged] = useState<Omit<Slot, "visible"> | null>(null);

  function follow(event: PointerEvent) {
    const grip = held.current;
    if (!grip || event.pointerId !== grip.start.pointerId) return;
    grip.moved ||= Math.hypot(event.x - grip.start.x, event.y - grip.start.y) > SLOP;
    if (!grip.moved) return;

    const [x, y] = [event.x + grip.dx, event.y + grip.dy];
    setDragged({ card: grip.card, x, y });
    const { slots, onMove } = latest.current;
    const distances = slots.map((slot) => Math.hypot(slot.x - x, slot.y - y));
    const nearest = distances.indexOf(Math.min(...distances));
    if (slots[nearest]?.card !== grip.card) onMove(grip.card, nearest);
  }

  function grab({ card, x, y }: Slot, start: PointerEvent) {
    if (start.button !== 0) return;
    held.current = { card, dx: x - start.x, dy: y - start.y, start, moved: false };
    const release = new AbortController();
    const drop = (end: PointerEvent) => {
      release.abort();
      // A thumb that slipped, but left the card in its place, meant to tap it.
      const slipped = Math.hypot(end.x - start.x, end.y - start.y) < 3 * SLOP;
      const stayed = latest.current.slots.some((s) => s.card === card && s.x === x && s.y === y);
      if (held.current?.moved && slipped && stayed) latest.current.onTap(card);
      setDragged(null);
      // The click that ends a drag comes after this, and has to find it still held.
      setTimeout(() => {
        if (held.current?.start === start) held.current = null;
      });
    };
    addEventListener("pointermove", follow, release);
    addEventListener("pointerup", drop, release);
    addEventListener("pointercancel", drop, release);
  }

  return { dragged, grab, wasDragged: () => held.current?.moved === true };
}
