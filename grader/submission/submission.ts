import { posix } from 'node:path';
import { decode } from '../base/decode.ts';
import { looseName } from '../base/names.ts';
import type { Source } from '../sandbox/compile.ts';
import type { Stop } from '../sandbox/outcome.ts';
import { Contents } from './contents.ts';
import { isSignedAlike, parseSourceName } from './file-names.ts';
import { MB, SUBMISSION_LIMITS } from './limits.ts';
import { type Found, type Inventory, takeInventory } from './search.ts';
import type { Entry, Folder } from './tree.ts';
import { Unreadable } from './trouble.ts';

/** Why a file is not given to the compiler. `detail` is a path or an import as the student wrote it. */
const refusal = (reason: Stop['reason'], detail: string): Stop => ({ kind: 'stopped', reason, detail });

function inventoryOf(files: Record<string, Found>): Inventory {
  const candidates = new Map(Object.entries(files).map(([id, file]) => [id, [file]]));
  return { candidates, others: [], passedOver: [], unreadable: [] };
}

/** One student's files: which is each exercise's answer, and what an import means. */
export class Submission {
  readonly #sources = new Map<Entry, Promise<Source | Stop>>();
  #sourceBytes = 0;

  private constructor(
    private readonly contents: Contents,
    readonly inventory: Inventory,
  ) {}

  /** `ids` are all the course's exercises. */
  static async search(folder: Folder, ids: readonly string[]): Promise<Submission> {
    const contents = new Contents(folder, folder.name === 'work');
    return new Submission(contents, await takeInventory(contents, ids));
  }

  /** Files whose exercises are known, by id. The folder around them is not searched: it may be all of Downloads. */
  static ofFiles(folder: Folder, files: Record<string, Found>): Submission {
    return new Submission(new Contents(folder, true), inventoryOf(files));
  }

  /** Rejects when the disk or the archive fails, which is not the student's fault. */
  read(found: Found): Promise<Source | Stop> {
    const source = this.#sources.get(found.entry) ?? this.#read(found);
    this.#sources.set(found.entry, source);
    return source;
  }

  async #read({ path, entry }: Found): Promise<Source | Stop> {
    const file = await this.contents.fileFor(entry);
    if (!file) return refusal('refused-link', path);
    const size = file.size();
    const { sourceFileMB, sourceTotalMB } = SUBMISSION_LIMITS;
    if (size > sourceFileMB * MB || this.#sourceBytes + size > sourceTotalMB * MB)
      return refusal('file-too-large', path);
    this.#sourceBytes += size;
    return { path, text: decode(await file.read()).replace(/\r\n?/g, '\n') };
  }

  /** The file that a relative import in the file `from` means. */
  async resolve(from: string, specifier: string): Promise<Source | Stop> {
    const steps = posix
      .join(posix.dirname(from), specifier)
      .split('/')
      .filter((step) => step !== '.' && step !== '');
    const work = from.split('/').findIndex((step) => step.toLowerCase() === 'work');
    const leavesWork = work >= 0 && steps[work] !== from.split('/')[work];
    if (steps[0] === '..' || leavesWork) return refusal('refused-import', specifier);
    const found = (await this.#findFile(steps, from)) ?? (await this.#findFile([...steps, 'index'], from));
    return found ? this.read(found) : refusal('missing-import', specifier);
  }

  /** As tsx would find it; failing that, under the spellings that an LMS or a case-blind disk gives a name. */
  async #findFile(steps: string[], from: string): Promise<Found | undefined> {
    const folder = steps.slice(0, -1);
    const wanted = steps.at(-1) ?? '';
    const stem = wanted.replace(/\.[cm]?[jt]s$/, '');
    const listing = await this.contents.list(folder).catch((error: unknown) => {
      if (!(error instanceof Unreadable && error.trouble.limit)) throw error;
    });
    const files = listing?.own.filter(({ kind }) => kind !== 'folder') ?? [];
    const names = [
      wanted.replace(/\.([cm]?)js$/, '.$1ts'),
      wanted,
      ...['ts', 'js', 'json'].map((extension) => `${wanted}.${extension}`),
    ];
    const spelt = (part: 'stem' | 'original'): Entry | undefined =>
      files.find(({ name }) => looseName(parseSourceName(name)?.[part] ?? '/') === looseName(stem));
    const exact = names.map((name) => files.find((file) => file.name === name)).find(Boolean);
    const entry =
      exact ??
      spelt('stem') ??
      spelt('original') ??
      files.find(({ name }) => isSignedAlike(name, stem, posix.basename(from)));
    return entry && { path: [...folder, entry.name].join('/'), entry };
  }
}
