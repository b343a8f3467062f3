// Exact arithmetic on fractions [numerator, denominator] of BigInts.

function reduced(top, bottom) {
  let [divisor, rest] = [top, bottom];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return [top / divisor, bottom / divisor];
}

/** The very value of a double. Doubling is exact, and ends at a whole number. */
export function exact(value) {
  let [top, bottom] = [value, 1n];
  while (!Number.isInteger(top)) [top, bottom] = [top * 2, bottom * 2n];
  return [BigInt(top), bottom];
}

export const toNumber = ([top, bottom]) => Number((top << 200n) / bottom) / 2 ** 200;

export const add = ([a, b], [c, d]) => reduced(a * d + c * b, b * d);
export const subtract = (left, [c, d]) => add(left, [-c, d]);
export const multiply = ([a, b], [c, d]) => reduced(a * c, b * d);
export const divide = (left, [c, d]) => multiply(left, [d, c]);
export const power = ([a, b], exponent) => [a ** BigInt(exponent), b ** BigInt(exponent)];
export const sum = (values) => values.reduce(add);
export const dot = (left, right) => sum(left.map((value, i) => multiply(value, right[i])));

/** Solves the normal equations, which lose nothing when the arithmetic is exact. */
export function regress(columns, ys) {
  let rows = columns.map((column) => [...columns, ys].map((other) => dot(column, other)));
  for (let k = 0; k < rows.length; k++) {
    const pivot = rows[k].map((value) => divide(value, rows[k][k]));
    rows = rows.map((row, i) => (i === k ? pivot : row.map((value, j) => subtract(value, multiply(row[k], pivot[j])))));
  }
  return rows.map((row) => row.at(-1));
}
