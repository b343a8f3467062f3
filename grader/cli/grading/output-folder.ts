import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { realPathOf } from '../../base/paths.ts';
import { problem } from '../../base/problem.ts';
import { ADJUSTMENTS_TEMPLATE } from '../../gradebook/adjustments.ts';
import { OUTPUT, type Results } from '../../gradebook/results.ts';
import { formatResults, parseResults } from '../../gradebook/results-file.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import type { Invocation } from '../invocation.ts';

export type OutputFile = [name: string, pieces: Iterable<string | Buffer>];

const STAGING = '.hanamaru-staging-';
/** By name, since the folder may hold other things that do belong in git. */
const GITIGNORE = ['.gitignore', `${STAGING}*`, ...Object.values(OUTPUT)].map((name) => `/${name}\n`).join('');

/** Where grades are kept. It replaces only files that results.json says it wrote. */
export class OutputFolder {
  #read: { version: string; results: Results } | undefined;

  constructor(readonly dir: string) {}

  static chosenIn(invocation: Invocation): OutputFolder {
    const { out } = invocation.options;
    return new OutputFolder(out ? invocation.path(out) : join(invocation.course.dir, 'grades'));
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  /** The results as they are now. A large class's are read again only if they have changed. */
  readResults(): Results | undefined {
    const file = this.path(OUTPUT.results);
    if (!existsSync(file)) return undefined;
    const { ino, size, mtimeMs } = statSync(file);
    const version = `${ino} ${size} ${mtimeMs}`;
    if (this.#read?.version !== version) this.#read = { version, results: parseResults(file) };
    return this.#read.results;
  }

  /** Throws if writing `files` would cost anyone a file. `owned` are those that the last run wrote. */
  checkRoomFor(files: string[], owned: string[], roster: string | undefined): void {
    const ours = new Set(owned.map((name) => realPathOf(this.path(name))));
    if (roster && ours.has(realPathOf(roster))) throw problem(gradeMessages, (m) => m.rosterInTheWay(roster));
    const foreign = files
      .map((name) => this.path(name))
      .find((path) => existsSync(path) && !ours.has(realPathOf(path)));
    if (foreign) throw problem(gradeMessages, (m) => m.inTheWay(foreign));
  }

  /** False when a `.gitignore` of someone else's is there and does not name the grades. */
  get isIgnoredByGit(): boolean {
    return /^(\*|\/?results\.json)\s*$/m.test(readFileSync(this.path('.gitignore'), 'utf8'));
  }

  /** Everything is written aside first, so a kill or a full disk leaves the earlier files whole. */
  replace(results: Results, contents: Iterable<OutputFile>, owned: string[]): void {
    mkdirSync(this.path(OUTPUT.feedback), { recursive: true });
    for (const name of readdirSync(this.dir))
      if (name.startsWith(STAGING)) rmSync(this.path(name), { recursive: true });
    const staging = mkdtempSync(this.path(STAGING));
    const staged: string[] = [];
    const stage = (name: string, pieces: OutputFile[1]): void =>
      writePieces(join(staging, String(staged.push(name) - 1)), pieces, name === OUTPUT.results);
    try {
      if (!existsSync(this.path('.gitignore'))) writeAtomically(this.path('.gitignore'), GITIGNORE, { fsync: false });
      // Before the rest, which it vouches for. Only it is flushed: they can all be made from it again.
      stage(OUTPUT.results, formatResults(results));
      if (!existsSync(this.path(OUTPUT.adjustments))) stage(OUTPUT.adjustments, [ADJUSTMENTS_TEMPLATE]);
      for (const file of contents) stage(...file);

      const current = new Set(results.files);
      for (const name of owned) if (!current.has(name)) rmSync(this.path(name), { force: true });
      for (const [index, name] of staged.entries()) renameSync(join(staging, String(index)), this.path(name));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
}

function writePieces(path: string, pieces: OutputFile[1], flush: boolean): void {
  const file = openSync(path, 'w');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
    if (flush) fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
