import { readFileSync } from 'node:fs';

const values = readFileSync(0, 'utf8').trim().split('\n').map(Number);
console.log(`total = ${values.reduce((total, value) => total + value, 0)}`);
