import { readFileSync } from 'node:fs';
import { descend } from './ex07';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const rate = Number(lines[0].split(' ')[0]);
const steps = Number(lines[0].split(' ')[1]);
const xs: number[] = [];
const ys: number[] = [];
for (let i = 1; i < lines.length; i++) {
  const parts = lines[i].split(' ');
  xs.push(Number(parts[0]));
  ys.push(Number(parts[1]));
}

for (let i = 1; i <= steps; i++) {
  if (i === 1 || i === 3 || i === 100 || i === steps) {
    const line = descend(xs, ys, rate, i);
    console.log('step', i, 'm =', Math.round(line.m * 1000) / 1000, 'b =', Math.round(line.b * 1000) / 1000);
  }
}
