import type { Key } from 'hanamaru';
import { roots } from './exNN';

export default {
  generate: (random) => ({ args: { p: random.decimal(-9, 9, 1), q: random.decimal(-9, -1, 1) } }),
  methods: { 'from their product': (p, q) => roots(p, q).map((root) => q / root) },
  mistakes: { 'sign-of-p': (p, q) => roots(-p, q) },
} satisfies Key<typeof roots>;
