import { expect, test } from "vitest";
import type { TableShown } from "../api/types";
import { rebuilt } from "./changes";

test("a move stops the clocks that it doesn't name, and leaves the table before it alone", () => {
  const seats = [
    { name: "Ada", clock_ms: 9000, vote_ms: null },
    { name: "Bo", clock_ms: null, vote_ms: 500 },
    null,
  ];
  const view = { actions: [{ seat: 1, type: "pass" }], tricks: [] };
  const before = { seq: 7, seats, view } as unknown as TableShown;

  const after = rebuilt(before, [
    {
      table: { seq: 8 },
      timed: [null, { clock_ms: 30000 }, null],
      view: { awaited: [1] },
      added: { actions: [{ seat: 0, type: "pass" }], tricks: [] },
    },
  ]);

  expect(after.seats).toEqual([
    { name: "Ada", clock_ms: null, vote_ms: null },
    { name: "Bo", clock_ms: 30000, vote_ms: null },
    null,
  ]);
  expect([after.seq, after.view?.awaited, after.view?.actions.length]).toEqual([8, [1], 2]);
  expect([before.seq, before.seats[0]?.clock_ms, before.view?.actions.length]).toEqual([
    7, 9000, 1,
  ]);
});
