import { mkdirSync } from 'node:fs';
import { resolveId } from '../../course/course.ts';
import { paragraphs, wrap } from '../../report/terminal/layout.ts';
import { renderHints } from '../../report/terminal/lesson.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { renderHanamaru, renderProgressBar } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../text/messages/student.ts';
import type { ExitStatus } from '../command-table.ts';
import { describeError } from '../errors.ts';
import { watchFolder } from '../folder-watcher.ts';
import { revealHint } from '../hints.ts';
import type { Invocation } from '../invocation.ts';
import { taskView, verdictView } from '../student-views.ts';
import { type Checked, checkWork, fileOf, firstUnfinished, startWork, workDir } from '../work.ts';

const CLEAR_SCREEN = '\u001B[2J\u001B[3J\u001B[H';
const FOOTER_ROWS = 5;
const QUIT_KEYS = ['q', '\u0003', '\u0004'];
/** A quick check replaces the screen without a flicker of "Checking…" in between. */
const SLOW_CHECK_MS = 400;

/** What is on screen, and how it changes with saves and keys. */
class Watch {
  #current: Checked | undefined;
  #passedCount = 0;
  #body: string[] = [];
  #latestCheck = 0;

  /** Without `fixedId`, it follows the first exercise that does not pass. */
  constructor(
    private readonly invocation: Invocation,
    private readonly fixedId: string | undefined,
    private readonly onOwnWrite: () => void,
  ) {}

  /** A newer check does not wait for an older one, which may be in an endless loop: it just wins. */
  async check(): Promise<void> {
    const number = ++this.#latestCheck;
    const isLatest = (): boolean => number === this.#latestCheck;
    const { screen } = this.invocation;
    const slow = setTimeout(
      () => isLatest() && this.invocation.print([studentMessages[screen.language].checking]),
      SLOW_CHECK_MS,
    );
    try {
      const body = await this.#advance(isLatest);
      if (isLatest()) this.#show(body);
    } catch (error) {
      if (isLatest()) this.#show(sentence(describeError(error, screen.language), screen));
    } finally {
      clearTimeout(slow);
    }
  }

  async hint(): Promise<void> {
    const { course, screen } = this.invocation;
    const exercise = this.#current?.exercise;
    if (exercise) this.#draw(paragraphs(this.#body, renderHints(exercise, await revealHint(course, exercise), screen)));
  }

  lesson(): void {
    if (this.#current) this.#draw(taskView(this.#current.suite, true, this.invocation.screen));
  }

  async #advance(isLatest: () => boolean): Promise<string[]> {
    const course = this.invocation.reopenCourse();
    const { screen } = this.invocation;
    const id = this.fixedId ?? this.#current?.exercise.id;
    const [checked] = id === undefined ? [] : await checkWork(course, [id]);
    const movesOn = this.fixedId === undefined && (!checked || checked.result.status === 'passed');
    const all = movesOn ? await checkWork(course, course.ids) : undefined;
    if (!isLatest()) return [];

    if (all) this.#passedCount = all.filter(({ result }) => result.status === 'passed').length;
    this.#current = all ? firstUnfinished(all) : checked;
    if (this.#current && startWork(course, this.#current, screen.language)) this.onOwnWrite();
    const finished = all && checked ? verdictView(course, checked, screen) : [];
    // The cause comes first, and must not scroll off a small terminal.
    const rows = (process.stdout.rows || Number.POSITIVE_INFINITY) - FOOTER_ROWS;
    if (this.#current) return paragraphs(finished, verdictView(course, this.#current, screen, rows));
    return paragraphs(checked ? finished : renderHanamaru(screen), [studentMessages[screen.language].courseDone]);
  }

  #show(body: string[]): void {
    this.#body = body;
    this.#draw(body);
  }

  #draw(body: string[]): void {
    const { course, screen } = this.invocation;
    const m = studentMessages[screen.language];
    const file = this.invocation.shown(this.#current ? fileOf(this.#current) : workDir(course));
    const footer = [
      ...(this.fixedId === undefined && course.ids.length > 0
        ? [renderProgressBar(this.#passedCount, course.ids.length, screen)]
        : []),
      ...sentence(m.watching(file), screen),
      ...wrap(screen.colours.dim(m.keys), screen.width),
    ];
    process.stdout.write(process.stdout.isTTY ? CLEAR_SCREEN : '\n');
    this.invocation.print(paragraphs(body, footer));
  }
}

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const {
    course,
    operands: [typed],
  } = invocation;
  const fixedId = typed === undefined ? undefined : resolveId(course, typed);
  mkdirSync(workDir(course), { recursive: true });
  const ignoreChanges = watchFolder(workDir(course), () => void watch.check());
  const watch = new Watch(invocation, fixedId, ignoreChanges);
  void watch.check();

  process.stdin.setRawMode?.(true);
  process.stdin.setEncoding('utf8').on('data', (typedKeys: string) => {
    // With Japanese input on, the keys arrive in full width.
    const keys = typedKeys.normalize('NFKC').toLowerCase();
    // At once, even in the middle of a check: its process ends with this one.
    if (QUIT_KEYS.some((key) => keys.includes(key))) process.exit(0);
    if (keys.startsWith('\u001B')) return;
    if (keys.includes('h')) void watch.hint();
    else if (keys.includes('l')) watch.lesson();
    else if (/[r\r\n]/.test(keys)) void watch.check();
  });
  return new Promise(() => {});
}
