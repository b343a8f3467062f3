// Matches the items of two collections that have no order, where items need only be alike.
import { isOdd, type Value } from './value.ts';

/** Past this many items, the search for a better pairing than that by size would take too long. */
const MOST_SEARCHED = 500;

/**
 * For each of `ours`, the position of its partner in `theirs`. As many pairs as possible are alike, and the rest go by
 * size. Where `theirs` is shorter, some have none.
 */
export function pairUp(
  ours: Value[],
  theirs: Value[],
  areAlike: (a: Value, b: Value) => boolean,
): (number | undefined)[] {
  const [ourOrder, theirOrder] = [bySize(ours), bySize(theirs)];
  const fits = (our: number, their: number | undefined): boolean =>
    their !== undefined && areAlike(ours[our] as Value, theirs[their] as Value);
  const ownerOf = new Map<number, number>();

  // Both in order, stepping past the smaller wherever two are not alike.
  for (let [a, b] = [0, 0]; a < ours.length && b < theirs.length; ) {
    const [our, their] = [ourOrder[a] as number, theirOrder[b] as number];
    const order = fits(our, their) ? 0 : compareSize(ours[our] as Value, theirs[their] as Value) || 1;
    if (order === 0) ownerOf.set(their, our);
    if (order <= 0) a++;
    if (order >= 0) b++;
  }

  /** Finds `our` a partner, moving others along to theirs if need be. */
  function place(our: number, tried: Set<number>): boolean {
    return theirOrder.some((their) => {
      if (tried.has(their) || !fits(our, their)) return false;
      tried.add(their);
      const owner = ownerOf.get(their);
      const isFree = owner === undefined || place(owner, tried);
      if (isFree) ownerOf.set(their, our);
      return isFree;
    });
  }
  const unpaired = (): number[] => {
    const paired = new Set(ownerOf.values());
    return ourOrder.filter((our) => !paired.has(our));
  };
  // One that has no partner settles that the two differ.
  if (ours.length <= MOST_SEARCHED) unpaired().every((our) => place(our, new Set()));

  const spare = theirOrder.filter((their) => !ownerOf.has(their));
  const partners = new Map([...ownerOf].map(([their, our]) => [our, their]));
  if (ours.length === theirs.length)
    for (const [index, our] of unpaired().entries()) partners.set(our, spare[index] as number);
  return ours.map((_, our) => partners.get(our));
}

const bySize = (items: Value[]): number[] =>
  items.map((_, index) => index).sort((a, b) => compareSize(items[a] as Value, items[b] as Value));

function compareSize(a: Value, b: Value): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return compareText(`${typeof a}${a}`, `${typeof b}${b}`);
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const differing = ours.reduce<number>((order, part, index) => order || compareSize(part, theirs[index] ?? null), 0);
  return differing || ours.length - theirs.length;
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function partsOf(whole: Value & object): Value[] {
  if (Array.isArray(whole)) return whole;
  const parts = Object.entries(whole).sort(([a], [b]) => compareText(a, b));
  return parts.map(([, part]) => (isOdd(whole) && Array.isArray(part) ? part.toSorted(compareSize) : part));
}
