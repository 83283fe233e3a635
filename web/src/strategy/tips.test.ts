import { expect, test } from "vitest";
import effects from "./effects.json";
import { TIPS } from "./tips";

const tips = Object.values(TIPS).flatMap((page) => page.flatMap(([, tips]) => tips));

test("every experiment is on a page", () => {
  expect(tips.map(({ effect }) => effect).sort()).toEqual(Object.keys(effects).sort());
});

test.each(tips)("the measurement supports $effect", ({ effect, measure, slight }) => {
  const { wins, setback, example } = effects[effect];
  const [gain, error] = measure ? [-setback[0], setback[1]] : wins;
  if (slight) expect(Math.abs(gain)).toBeLessThan(5);
  else expect(gain).toBeGreaterThan(2 * error);
  expect(example.hand.length).toBeGreaterThan(0);
});
