/** The types of a key file, `solutions/<id>.key.ts`. They are the package's only export. */

/** Seeded random numbers. A generator that uses nothing else makes the same cases on every run. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from `min` to `max` with at most `places` decimals. */
  decimal(min: number, max: number, places: number): number;
  pick<T>(items: readonly T[]): T;
  /** A copy of `items` in random order. */
  shuffle<T>(items: readonly T[]): T[];
}

/** Where a generated case stands in its series. */
export interface Position {
  /** 0 for the first case, then 1, 2, … */
  index: number;
  /** Rises evenly from 0 (first case: small, readable numbers) to 1 (last case: large). */
  size: number;
}

/** A case, in the same shape as in a spec. */
export type KeyCase = ({ args: Record<string, unknown>; run?: string } | { run: string } | { stdin: string }) & {
  name?: Text;
  /** What the case is about. A student who fails only hidden cases is told their topics. */
  topic?: Text;
  expect?: unknown;
  /** True, or text that the error's message must contain. */
  throws?: true | string;
  maxCalls?: Record<string, number>;
  tolerance?: { abs?: number; rel?: number };
};

type Text = string | { en?: string; ja?: string };

/** How a key writes a solver for a program: standard input in, printed text out. */
export type Program = (stdin: string) => string;

/** A wrong solver takes the same arguments as the right one, and may give anything. */
type WrongSolver<Solver> = Solver extends (...args: infer Args) => unknown ? (...args: Args) => unknown : Solver;

/**
 * The default export of a key file. `Solver` is `typeof` the reference's function or class, or `Program`.
 * Where a script uses several exports, it is an object of them.
 */
export interface Key<Solver extends object = Program> {
  /** Makes one case. Practice cases and hidden cases come from it, on different seeds. */
  generate?: (random: Random, position: Position) => KeyCase;
  /** How many cases to generate: 12 of each by default. */
  counts?: { practice?: number; hidden?: number };
  /** Hidden cases written by hand. */
  hidden?: KeyCase[];
  /** Other sound methods, by name. Each must pass. */
  methods?: Record<string, Solver>;
  /**
   * Wrong solvers, by the id of their message in the spec. A list holds several forms of one mistake.
   * `{ noisy }` is for a mistake whose wrong answers are rounding noise, which no two students share:
   * it is recognised by which cases go wrong, not by the values.
   */
  mistakes?: Record<string, WrongSolver<Solver> | WrongSolver<Solver>[] | { noisy: WrongSolver<Solver> }>;
}
