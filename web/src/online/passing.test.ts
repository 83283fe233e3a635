import { expect, test } from "vitest";
import { consideredPause, rememberThinking } from "./passing";

const middle = () => 0.5;

test("an automatic pass takes as long as the player does, but stays well inside the clock", () => {
  for (let decision = 0; decision < 12; decision++) rememberThinking(7000);
  expect(consideredPause(30, middle)).toBeCloseTo(7000);
  expect(consideredPause(5, () => 0.999)).toBeLessThan(3500);
});
