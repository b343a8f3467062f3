import { isCollection, isFields, type Value } from './value.ts';

/** The way from a value to a part of it, such as `['solution', 1]`. */
export type Path = (string | number)[];

export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce((value, step) => {
    if (Array.isArray(value)) return value[Number(step)];
    return isFields(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

export function formatPath(path: Path): string {
  return path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
}

/** Every part of a value that is no list, record, set or map. */
export function leavesOf(root: Value): { path: Path; value: Value }[] {
  const leaves: { path: Path; value: Value }[] = [];
  const visit = (value: Value, path: Path): void => {
    if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, [...path, index]);
    else if (isFields(value)) for (const [key, item] of Object.entries(value)) visit(item, [...path, key]);
    else if (isCollection(value)) visit(value.items, path);
    else leaves.push({ path, value });
  };
  visit(root, []);
  return leaves;
}

export const leafValuesOf = (root: Value): Value[] => leavesOf(root).map(({ value }) => value);
