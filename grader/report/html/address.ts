// What a staff page shows is all in its address, after the #. So Back, a reload and a link all work.

const PARTS = ['show', 'q', 'sort', 'student', 'exercise'] as const;

/** `show` is a filter's id, and `q` a search. `sort` is a column's id, after a `-` for the highest first. */
export type View = Partial<Record<(typeof PARTS)[number], string>>;

export function hashOf(view: View): string {
  const given = PARTS.flatMap((part): [string, string][] => (view[part] ? [[part, view[part]]] : []));
  return `#${new URLSearchParams(given)}`;
}

export function viewOf(hash: string): View {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(PARTS.map((part) => [part, given.get(part) || undefined]));
}
