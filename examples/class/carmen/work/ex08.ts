import { readFileSync } from 'node:fs';
import { step } from './ex06';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [rate, steps] = lines[0].split(' ').map(Number);
const xs = lines.slice(1).map((line) => Number(line.split(' ')[0]));
const ys = lines.slice(1).map((line) => Number(line.split(' ')[1]));
const show = (value: number) => Math.floor(value * 1000) / 1000;

let current = { m: 0, b: 0 };
for (let i = 1; i <= steps; i++) {
  current = step(xs, ys, current.m, current.b, rate);
  if ([1, 3, 100, steps].includes(i)) {
    console.log(`step ${i} m = ${show(current.m)} b = ${show(current.b)}`);
  }
}
