import type { Path } from './paths.ts';
import { codeOf, type Fields, isCode, isCollection, isFields, isOdd, odd, type Value } from './value.ts';

const MAX_ITEMS = 24;
const ITEMS_BEFORE_FOCUS = 3;
const MAX_PARTS = 160;
const MAX_CHARACTERS = 1000;
const MAX_CODE_LENGTH = 4000;

export function cutShort(text: string, length = MAX_CHARACTERS): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

/** A copy of bounded size for results to keep, with a mark wherever items were left out. What is at `focus` is kept. */
export function abridge(root: Value, focus: Path = []): Value {
  let parts = 0;

  function keep<Item>(items: Item[], copy: (item: Item) => Item, mark: (rest: Value) => Item): Item[] {
    const kept: Item[] = [];
    for (const item of items) {
      if (kept.length === MAX_ITEMS || ++parts > MAX_PARTS)
        return [...kept, mark(odd(`… +${items.length - kept.length}`))];
      kept.push(copy(item));
    }
    return kept;
  }

  function around(value: Value, [step, ...rest]: Path): Value {
    if (isFields(value) && step !== undefined && Object.hasOwn(value, step))
      return { ...(visit(value) as Fields), [step]: abridge(value[step] as Value, rest) };
    if (!Array.isArray(value) || typeof step !== 'number' || step >= value.length) return visit(value);
    const skipped = step < MAX_ITEMS ? 0 : step - ITEMS_BEFORE_FOCUS;
    const kept = (visit(value.slice(skipped)) as Value[]).map((item, index) =>
      index + skipped === step && !isOdd(item) ? abridge(value[step] as Value, rest) : item,
    );
    return skipped > 0 ? [odd(`… +${skipped}`), ...kept] : kept;
  }

  function visit(value: Value): Value {
    if (typeof value === 'string') return cutShort(value, value === root ? MAX_CHARACTERS : 80);
    if (Array.isArray(value)) return keep(value, visit, (rest) => rest);
    if (isCode(value)) return codeOf(cutShort(value.$odd, MAX_CODE_LENGTH));
    if (isCollection(value)) return { $odd: value.$odd, items: keep(value.items, visit, (rest) => rest) };
    if (isFields(value)) {
      const copy = ([key, item]: [string, Value]): [string, Value] => [cutShort(key, 80), visit(item)];
      return Object.fromEntries(keep(Object.entries(value), copy, (rest) => ['…', rest]));
    }
    return isOdd(value) ? odd(cutShort((value as { $odd: string }).$odd, 80)) : value;
  }

  return around(root, focus);
}
