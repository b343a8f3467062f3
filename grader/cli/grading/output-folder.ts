import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { ADJUSTMENTS_TEMPLATE } from '../../classroom/adjustments.ts';
import { FORMAT, OUTPUT, type Results, resultsSchema } from '../../classroom/results.ts';
import { gradeMessages } from '../../text/messages/grade.ts';
import { messageOf, problem } from '../../text/problem.ts';
import type { Invocation } from '../invocation.ts';
import { realPathOf } from '../paths.ts';

const STAGING = '.hanamaru-staging-';
/** By name, since the folder may hold other things that do belong in git. */
const GITIGNORE = ['.gitignore', `${STAGING}*`, ...Object.values(OUTPUT)].map((name) => `/${name}\n`).join('');

/** Where grades are kept. It replaces only files that results.json says it wrote. */
export class OutputFolder {
  constructor(readonly dir: string) {}

  static chosenIn(invocation: Invocation): OutputFolder {
    const { out } = invocation.options;
    return new OutputFolder(out ? invocation.path(out) : join(invocation.course.dir, 'grades'));
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  readResults(): Results | undefined {
    const file = this.path(OUTPUT.results);
    if (!existsSync(file)) return undefined;
    const unreadable = (cause: string) => problem(gradeMessages, (m) => m.unreadableResults(file, cause));
    let data: { format?: unknown } | null;
    try {
      data = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    } catch (error) {
      throw unreadable(messageOf(error));
    }
    if (Number(data?.format) > FORMAT) throw problem(gradeMessages, (m) => m.newerResults(file));
    const parsed = resultsSchema.safeParse(data);
    if (parsed.success) return parsed.data;
    throw unreadable(
      parsed.error.issues
        .slice(0, 1)
        .map(({ path, message }) => `${path.join('.')}: ${message}`)
        .join(),
    );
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
  replace(results: Results, contents: Iterable<[name: string, content: string | Buffer]>, owned: string[]): void {
    mkdirSync(this.path(OUTPUT.feedback), { recursive: true });
    for (const name of readdirSync(this.dir))
      if (name.startsWith(STAGING)) rmSync(this.path(name), { recursive: true });
    const staging = mkdtempSync(this.path(STAGING));
    const staged: string[] = [];
    const stage = (name: string, content: string | Buffer, flush = false): void =>
      writeFileSync(join(staging, String(staged.push(name) - 1)), content, { flush });
    try {
      if (!existsSync(this.path('.gitignore'))) writeAtomically(this.path('.gitignore'), GITIGNORE, { fsync: false });
      // Before the rest, which it vouches for. Only it is flushed: they can all be made from it again.
      stage(OUTPUT.results, formatResults(results), true);
      if (!existsSync(this.path(OUTPUT.adjustments))) stage(OUTPUT.adjustments, ADJUSTMENTS_TEMPLATE);
      for (const [name, content] of contents) stage(name, content);

      const current = new Set(results.files);
      for (const name of owned) if (!current.has(name)) rmSync(this.path(name), { force: true });
      for (const [index, name] of staged.entries()) renameSync(join(staging, String(index)), this.path(name));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
}

/** One line for each student, which keeps a large class's file small and still suits grep and diff. */
function formatResults({ students, ...rest }: Results): string {
  const lines = students.map((student) => `    ${JSON.stringify(student)}`);
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "students": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
