import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export function seededGenerator(seed: string): ReturnType<typeof xoroshiro128plusFromState> {
  // Hashing gives similar seeds unrelated streams, and fills all 128 bits so that a seed cannot be searched for.
  const digest = createHash('sha256').update(seed).digest();
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
}

/** A `Math.random` that gives the same numbers for the same seed. */
export function seededUniform(seed: string): () => number {
  const generator = seededGenerator(seed);
  return () => uniformFloat64(generator);
}
