/** The bots' matrix products, in place of numpy. The interface is in cardshed/bots/matrix.py. */

export function dense(
  rows: Float32Array,
  weights: Float32Array,
  width: number,
  addend: Float32Array,
  relu: boolean,
): Float32Array {
  const inputs = weights.length / width;
  const count = rows.length / inputs;
  const result = new Float32Array(count * width);
  for (let r = 0; r < count; r++) {
    const row = result.subarray(r * width, (r + 1) * width);
    row.set(addend.length === width ? addend : addend.subarray(r * width, (r + 1) * width));
    for (let i = 0; i < inputs; i++) {
      const input = rows[r * inputs + i] as number;
      // Most inputs are zero.
      if (input === 0) continue;
      for (let j = 0; j < width; j++) {
        row[j] = (row[j] as number) + input * (weights[i * width + j] as number);
      }
    }
    if (relu) for (let j = 0; j < width; j++) if ((row[j] as number) < 0) row[j] = 0;
  }
  return result;
}

/** Python's `bytes`, as Pyodide lends them for the length of a call. */
interface Bytes {
  toJs(): Uint8Array;
}

export const arithmetic = {
  from_bytes: (data: Bytes) => new Float32Array(data.toJs()),
  from_floats: (data: Bytes) => new Float32Array(data.toJs().slice().buffer),
  to_floats: (matrix: Float32Array) => new Uint8Array(matrix.buffer),
  dense,
};
