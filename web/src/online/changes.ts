/** A table's socket sends the whole table first, and then mostly what has changed. */

import type { TableShown, View } from "../api/types";

type Seat = NonNullable<TableShown["seats"][number]>;

interface Change {
  table?: Partial<TableShown>;
  /** By seat, the clocks that run there. All others have stopped. */
  timed?: (Partial<Pick<Seat, "clock_ms" | "vote_ms">> | null)[];
  view: Partial<View>;
  /** What goes at the end of these lists of the view. */
  added?: Pick<View, "actions" | "tricks">;
}

export type Message = TableShown | Change[];

/** `before` is what the same socket's earlier messages came to. */
export function rebuilt(before: TableShown | null, message: Message): TableShown {
  if (!Array.isArray(message)) return message;
  if (!before?.view) throw new Error("Changes came before the table");
  const table = { ...before };
  const view = { ...before.view };
  for (const change of message) {
    Object.assign(table, change.table);
    Object.assign(view, change.view);
    const { timed } = change;
    if (timed) {
      table.seats = table.seats.map(
        (seat, number) => seat && { ...seat, clock_ms: null, vote_ms: null, ...timed[number] },
      );
    }
    view.actions = view.actions.concat(change.added?.actions ?? []);
    view.tricks = view.tricks.concat(change.added?.tricks ?? []);
  }
  return { ...table, view };
}
