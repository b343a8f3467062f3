// The names that learning-management systems give to the entries of a bulk download.

/** One way to read a name. */
export interface Reading {
  id: string;
  name?: string;
  alias?: string;
  /** The student's own name for the file. Absent when the entry is a folder of files, or a receipt. */
  file?: string;
  late?: boolean;
  /** Canvas's number for the upload. */
  upload?: number;
  /** Blackboard's time of the attempt, which sorts as text. */
  attempt?: string;
}

/** Both the student's name and the file's may hold numbers, so a name can have several readings. */
export function readCanvasName(entryName: string): Reading[] {
  const parts = entryName.split('_');
  const readings = parts.flatMap((id, at): Reading[] => {
    const [upload = '', ...rest] = parts.slice(at + 1);
    const late = at > 1 && /^late$/i.test(parts[at - 1] as string);
    const name = parts.slice(0, late ? at - 1 : at).join('_');
    const isAnonymous = name === 'anon';
    if (at === 0 || !(isAnonymous ? /^[a-z\d]+$/i : /^\d+$/).test(id)) return [];
    const student = { id, name: isAnonymous ? undefined : name || undefined, late };
    if (rest.length === 0) return /^(text|link)\.html$/.test(upload) ? [{ ...student, file: upload }] : [];
    const file = rest.join('_');
    return /^\d+$/.test(upload) && file ? [{ ...student, upload: Number(upload), file }] : [];
  });
  return readings.some(({ late }) => late) ? readings.filter(({ late }) => late) : readings;
}

export function readMoodleName(entryName: string): Reading[] {
  const [, name, id, file] = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s.exec(entryName) ?? [];
  return id ? [{ id, name: name || undefined, file: file || undefined }] : [];
}

/** The id still begins with the assignment's title: one name alone does not tell where that ends. */
export function readBlackboardName(entryName: string): Reading[] {
  const [, id, attempt, file] = /^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s.exec(entryName) ?? [];
  return id ? [{ id, attempt, file }] : [];
}

/** An e-mail address is no such name: it has a dot after the `@`. */
export function readManabaName(entryName: string): Reading[] {
  const [, id, alias] = /^([\w-]+)@([\w-]+)$/.exec(entryName) ?? [];
  return id && /\d/.test(id) ? [{ id, alias }] : [];
}

/** What all the names begin with, cut at each separator in it: the longest first. */
export function sharedPrefixes(names: string[], separator: string): string[] {
  const parts = names[0]?.split(separator).slice(0, -1) ?? [];
  return parts
    .map((_, at) => parts.slice(0, at + 1).join(separator) + separator)
    .filter((prefix) => names.every((name) => name.startsWith(prefix) && name !== prefix))
    .reverse();
}
