import { readFileSync } from 'node:fs';
import { distanceOf, durationOf, parseLog } from './log';

const log = parseLog(readFileSync(0, 'utf8'));
console.log(`distance = ${distanceOf(log).toFixed(2)}`);
console.log(`mean speed = ${(distanceOf(log) / durationOf(log)).toFixed(2)}`);
