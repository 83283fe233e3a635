import { useEffect, useState } from "preact/hooks";
import type { Table } from "./connection";

/** The whole seconds left of one of the table's times; null where it has none. */
export function useCountdown(table: Table, ms: number | null | undefined): number | null {
  const [, tick] = useState(0);
  const running = typeof ms === "number";
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(secondsLeft(table, ms)), 250);
    return () => clearInterval(timer);
  }, [table, ms]);
  return running ? secondsLeft(table, ms) : null;
}

export function secondsLeft(table: Table, ms: number): number {
  return Math.max(0, Math.ceil((table.arrived + ms - performance.now()) / 1000));
}
