import { expect, test, vi } from "vitest";

const record = vi.hoisted(() => ({
  players: 2,
  solo: { seat: 0, bots: ["easy"] },
  ended: "abandoned",
  deals: [{ result: { winner: 1 } }, { result: null }],
}));

vi.mock("../matches/store", () => ({ getMatch: async () => ({ record }) }));
vi.mock("../matches/useMatches", () => ({ NO_STORAGE: "" }));
vi.mock("../solo/start", () => ({ randomId: () => "id" }));

import { findSource, keepOpened } from "./source";

test.each(["solo", "file"])("a deal without a result stays hidden: %s", async (source) => {
  keepOpened(record);
  expect((await findSource(source, "id")).record.deals).toEqual(record.deals.slice(0, 1));
});

test("the players of a record that names nobody look different", async () => {
  keepOpened({ ...record, players: 4, solo: undefined });
  const { players } = await findSource("file", "id");
  expect(new Set(players.map(({ avatar }) => avatar)).size).toBe(4);
});
