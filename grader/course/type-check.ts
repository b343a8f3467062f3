import type { Path } from '../values/paths.ts';
import { isFields, numberIn, type Value } from '../values/value.ts';
import { type Flaw, unknownKey, wrongType } from './flaws.ts';

/** Finds the first part of a value that does not fit a type. */
export type TypeCheck = (value: Value | undefined, path: Path) => Flaw | undefined;

const anything: TypeCheck = (value, path) => (value === undefined ? wrongType(path, 'unknown', value) : undefined);

const only =
  (due: string, fits: (value: Value | undefined) => boolean): TypeCheck =>
  (value, path) =>
    fits(value) ? undefined : wrongType(path, due, value);

const NAMED = new Map<string, TypeCheck>([
  ['number', only('number', (value) => numberIn(value) !== undefined)],
  ['string', only('string', (value) => typeof value === 'string')],
  ['boolean', only('boolean', (value) => typeof value === 'boolean')],
  ['null', only('null', (value) => value === null)],
]);

function firstFlaw<Item>(items: Item[], check: (item: Item, index: number) => Flaw | undefined): Flaw | undefined {
  for (let index = 0; index < items.length; index++) {
    const found = check(items[index] as Item, index);
    if (found) return found;
  }
  return undefined;
}

const listOf =
  (item: TypeCheck): TypeCheck =>
  (value, path) =>
    Array.isArray(value)
      ? firstFlaw(value, (each, index) => item(each, [...path, index]))
      : wrongType(path, 'array', value);

const tupleOf =
  (items: TypeCheck[]): TypeCheck =>
  (value, path) =>
    Array.isArray(value) && value.length === items.length
      ? firstFlaw(items, (item, index) => item(value[index], [...path, index]))
      : wrongType(path, `[${items.map(() => '…').join(', ')}]`, value);

export const recordOf =
  (fields: Map<string, TypeCheck>): TypeCheck =>
  (value, path) => {
    if (!isFields(value)) return wrongType(path, 'object', value);
    const stray = Object.keys(value).find((key) => !fields.has(key));
    if (stray !== undefined) return unknownKey(path, stray, [...fields.keys()]);
    return firstFlaw([...fields], ([key, field]) => field(value[key], [...path, key]));
  };

const unionOf =
  (members: TypeCheck[]): TypeCheck =>
  (value, path) => {
    const flaws = members.map((member) => member(value, path));
    return flaws.includes(undefined) ? undefined : flaws[0];
  };

/**
 * Understands number, string, boolean, null, lists, tuples, records and unions.
 * Any other TypeScript type is the author's business: every value fits it.
 */
export function parseType(text: string): TypeCheck {
  const tokens = text.replace(/\breadonly\b/g, '').match(/\[\s*\]|[\p{ID_Continue}$]+|\S/gu) ?? [];
  let understood = true;

  const take = (token: string): boolean => tokens[0]?.replace(/\s/g, '') === token && !!tokens.shift();
  function require(token: string): void {
    understood &&= take(token);
  }

  function itemsUntil<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (understood && !take(closer)) {
      items.push(item());
      if (!take(',')) take(';');
    }
    return items;
  }

  function field(): [string, TypeCheck] {
    const name = tokens.shift() ?? '';
    const optional = take('?');
    require(':');
    const check = union();
    return [name, (value, path) => (optional && value === undefined ? undefined : check(value, path))];
  }

  function closedBy(closer: string): TypeCheck {
    const inner = union();
    require(closer);
    return inner;
  }

  function single(): TypeCheck {
    if (take('{')) return recordOf(new Map(itemsUntil('}', field)));
    if (take('[')) return tupleOf(itemsUntil(']', union));
    if (take('(')) return closedBy(')');
    if ((take('Array') || take('ReadonlyArray')) && take('<')) return listOf(closedBy('>'));
    const named = NAMED.get(tokens.shift() ?? '');
    understood &&= named !== undefined;
    return named ?? anything;
  }

  function union(): TypeCheck {
    let check = single();
    while (take('[]')) check = listOf(check);
    return take('|') ? unionOf([check, union()]) : check;
  }

  const check = union();
  return understood && tokens.length === 0 ? check : anything;
}
