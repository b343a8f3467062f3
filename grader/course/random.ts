import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { seededGenerator } from '../base/seeded.ts';
import type { Random } from './key-types.ts';

const HAIR = 1e-6;

export function seededRandom(seed: string): Random {
  const generator = seededGenerator(seed);

  function int(min: number, max: number): number {
    const [low, high] = [Math.ceil(min), Math.floor(max)];
    if (!(low <= high && Number.isSafeInteger(high - low)))
      throw new RangeError(`no whole number from ${min} to ${max}`);
    return uniformInt(generator, low, high) + 0;
  }

  return {
    int,
    decimal(min, max, places) {
      const scale = Number(`1e${places}`);
      // 0.07 * 100 is a hair above 7, and 7 must stay in range.
      return int(min * scale - HAIR, max * scale + HAIR) / scale;
    },
    pick: <Item>(items: readonly Item[]) => items[int(0, items.length - 1)] as Item,
    shuffle<Item>(items: readonly Item[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}
