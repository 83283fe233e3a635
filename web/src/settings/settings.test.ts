import { expect, test, vi } from "vitest";

const storage = vi.hoisted(() => {
  const items = new Map();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  return items;
});
vi.mock("../shell/screen", () => ({ prefersDark: { value: false } }));

import { changeSettings, settings } from "./settings";

test.each([
  ['{"version": 1}', "dark"],
  ["null", "dark"],
  ["{", "dark"],
  ['{"version": 2, "theme": "sepia"}', "sepia"],
])("a change is stored over %s, unless a later release wrote that", (before, theme) => {
  storage.set("cardshed.settings", before);
  changeSettings({ theme: "dark" });
  expect(settings.value.theme).toBe("dark");
  expect(JSON.parse(storage.get("cardshed.settings")).theme).toBe(theme);
});
