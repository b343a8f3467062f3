export const dot = (u: number[], v: number[]): number => u.reduce((sum, value, i) => sum + value * v[i], 0);

export const norm = (v: number[]): number => Math.sqrt(dot(v, v));

export const scale = (v: number[], factor: number): number[] => v.map((value) => value * factor);

export const multiply = (matrix: number[][], v: number[]): number[] => matrix.map((row) => dot(row, v));
