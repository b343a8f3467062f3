import type { Key } from 'hanamaru';

const numbersIn = (stdin: string): number[] => stdin.trim().split('\n').map(Number);
const printTotal = (values: number[]): string => `total = ${values.reduce((total, value) => total + value, 0)}`;

export default {
  generate: (random, { size }) => ({
    stdin: Array.from({ length: 3 + Math.round(20 * size) }, () => random.decimal(-20, 50, 1)).join('\n'),
  }),
  methods: { backwards: (stdin) => printTotal(numbersIn(stdin).reverse()) },
  mistakes: { 'whole-numbers': (stdin) => printTotal(numbersIn(stdin).map(Math.trunc)) },
} satisfies Key;
