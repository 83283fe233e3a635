import { expect, test } from "vitest";
import { dense } from "./arithmetic";

const floats = (...values) => new Float32Array(values);
const ROWS = floats(1, 0, 2, 3);
const WEIGHTS = floats(1, -1, 2, 4, -5, 6);

test("one row of addends goes to every row of the product", () => {
  expect(dense(ROWS, WEIGHTS, 3, floats(10, 0, 0), false)).toEqual(floats(11, -1, 2, 24, -17, 22));
});

test("each row may have its own addends, and negatives can be cut off", () => {
  const addends = floats(0, 0, 0, 1, 1, 1);
  expect(dense(ROWS, WEIGHTS, 3, addends, true)).toEqual(floats(1, 0, 2, 15, 0, 23));
});
