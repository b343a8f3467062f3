/** The line y = m·x + b. */
export interface Line {
  m: number;
  b: number;
}
