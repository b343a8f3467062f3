import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './key-types.ts';

const HAIR = 1e-6;

export function seededRandom(seed: string): Random {
  // Hashing gives similar seeds unrelated streams, and fills all 128 bits so that a seed cannot be searched for.
  const digest = createHash('sha256').update(seed).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));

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
