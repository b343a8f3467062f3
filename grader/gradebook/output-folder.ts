// Writing a folder of grades so that nothing is lost: not to a kill, a full disk, or an edit by hand.
import { createHash, type Hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { setImmediate as yieldToTimers } from 'node:timers/promises';
import { writeFileSync as writeAtomically } from 'atomically';
import * as z from 'zod';
import { problem } from '../base/problem.ts';
import { gradebookMessages } from './messages.ts';
import { OUTPUT } from './output-names.ts';

type Pieces = Iterable<string | Buffer>;

/** Its content is made only when it is written, so that a large class's pages are never all in memory. */
export type OutputFile = [name: string, make: () => Pieces | Promise<Pieces>];

/** By name, the digests of what was written there: the last version, and during a run the next one too. */
const RECEIPT = '.hanamaru-files.json';
const receiptSchema = z.record(z.string(), z.array(z.string()));
const STAGING = '.hanamaru-staging-';
const EDITED = '.edited';
/** By name, since the folder may hold other things that do belong in git. */
const IGNORED = ['.gitignore', '.hanamaru-*', `*${EDITED}*`, ...Object.values(OUTPUT)];
/** The lock is kept fresh by a timer, which must get its turn. */
const FILES_BETWEEN_YIELDS = 50;

const digestOf = (hash: Hash): string => hash.digest('base64url').slice(0, 16);

/** It replaces only files that it wrote. */
export class OutputFolder {
  readonly #receipt: Record<string, string[]>;

  /** `listed` are the files that results.json says were written with it. */
  constructor(
    readonly dir: string,
    listed: string[] = [],
  ) {
    this.#receipt = { ...Object.fromEntries(listed.map((name) => [name, []])), ...this.#readReceipt() };
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  owns(name: string): boolean {
    return Object.hasOwn(this.#receipt, name);
  }

  /** Throws if any of these files is somebody else's, or is held open as Excel holds one. */
  checkRoomFor(names: string[]): void {
    for (const name of names.filter((each) => fs.existsSync(this.path(each)))) {
      if (!this.owns(name)) throw problem(gradebookMessages, (m) => m.inTheWay(this.path(name)));
      if (!name.endsWith('.html') && isHeldOpen(this.path(name)))
        throw problem(gradebookMessages, (m) => m.isOpen(this.path(name)));
    }
  }

  /** False when a `.gitignore` of someone else's is there and does not name the grades. */
  get isIgnoredByGit(): boolean {
    return /^(\*|\/?results\.json)\s*$/m.test(fs.readFileSync(this.path('.gitignore'), 'utf8'));
  }

  /**
   * Writes everything aside, then moves it into place in the order given. `obsolete` files of ours are removed.
   * Gives the new paths of the files that were kept because someone had edited them.
   */
  async write(files: OutputFile[], obsolete: string[] = []): Promise<string[]> {
    fs.mkdirSync(this.dir, { recursive: true });
    for (const name of fs.readdirSync(this.dir))
      if (name.startsWith(STAGING)) fs.rmSync(this.path(name), { recursive: true });
    const staging = fs.mkdtempSync(this.path(STAGING));
    try {
      const staged = new Map<string, string>();
      for (const [name, make] of files) {
        staged.set(name, writePieces(join(staging, String(staged.size)), await make(), name === OUTPUT.results));
        if (staged.size % FILES_BETWEEN_YIELDS === 0) await yieldToTimers();
      }
      const leaving = obsolete.filter((name) => !staged.has(name));
      return this.#commit(staging, staged, leaving);
    } finally {
      fs.rmSync(staging, { recursive: true, force: true });
    }
  }

  #commit(staging: string, staged: Map<string, string>, leaving: string[]): string[] {
    const made = [...staged.keys()].filter((name) => name !== OUTPUT.results);
    this.checkRoomFor(made);
    this.#ignoreInGit();
    const kept = [...made, ...leaving]
      .filter((name) => this.#isEdited(name, staged.get(name)))
      .map((name) => this.#setAside(name));

    // After a kill from here on, either version of a file is known for ours.
    for (const name of made) this.#receipt[name] = [...(this.#receipt[name] ?? []), staged.get(name) as string];
    this.#writeReceipt();
    for (const name of leaving) fs.rmSync(this.path(name), { force: true });
    for (const [index, name] of [...staged.keys()].entries()) {
      fs.mkdirSync(dirname(this.path(name)), { recursive: true });
      fs.renameSync(join(staging, String(index)), this.path(name));
    }
    for (const name of made) this.#receipt[name] = [staged.get(name) as string];
    for (const name of leaving) delete this.#receipt[name];
    this.#writeReceipt();
    return kept;
  }

  #isEdited(name: string, next: string | undefined): boolean {
    if (!fs.existsSync(this.path(name))) return false;
    const known = this.#receipt[name] ?? [];
    // Without a digest there is no telling. A sheet may well have been edited, and a page hardly.
    if (known.length === 0 && name.endsWith('.html')) return false;
    return ![...known, next].includes(digestOf(createHash('sha256').update(fs.readFileSync(this.path(name)))));
  }

  #setAside(name: string): string {
    const extension = extname(name);
    const stem = name.slice(0, -extension.length) + EDITED;
    let free = stem + extension;
    for (let copy = 2; fs.existsSync(this.path(free)); copy++) free = `${stem}-${copy}${extension}`;
    fs.renameSync(this.path(name), this.path(free));
    return this.path(free);
  }

  /** Adds to one of its own making, and leaves anyone else's alone. */
  #ignoreInGit(): void {
    const path = this.path('.gitignore');
    const lines = fs.existsSync(path) ? fs.readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean) : [];
    const isOurs = lines.length === 0 || lines[0] === '/.gitignore';
    const absent = IGNORED.map((name) => `/${name}`).filter((line) => !lines.includes(line));
    if (isOurs && absent.length > 0) writeAtomically(path, `${[...lines, ...absent].join('\n')}\n`, { fsync: false });
  }

  /** A damaged receipt only means that the sheets are taken for edited. */
  #readReceipt(): Record<string, string[]> {
    try {
      return receiptSchema.parse(JSON.parse(fs.readFileSync(this.path(RECEIPT), 'utf8')));
    } catch {
      return {};
    }
  }

  #writeReceipt(): void {
    writeAtomically(this.path(RECEIPT), JSON.stringify(this.#receipt), { fsync: false });
  }
}

function isHeldOpen(path: string): boolean {
  try {
    fs.closeSync(fs.openSync(path, 'r+'));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EBUSY';
  }
}

/** Gives the file's digest. */
function writePieces(path: string, pieces: Pieces, flush: boolean): string {
  const hash = createHash('sha256');
  const file = fs.openSync(path, 'w');
  try {
    for (const piece of pieces) {
      fs.writeFileSync(file, piece);
      hash.update(piece);
    }
    if (flush) fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  return digestOf(hash);
}
