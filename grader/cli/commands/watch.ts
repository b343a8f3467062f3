import { mkdirSync } from 'node:fs';
import { emitKeypressEvents, type Key } from 'node:readline';
import { resolveIds } from '../../course/course.ts';
import { hasVisibleFailure } from '../../pinpoint/pinpoint.ts';
import { renderHints } from '../../report/terminal/hints.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { renderExercise, renderSeeking, renderWatched, renderWatchFooter } from '../../report/terminal/student.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { watchFolder } from '../../student/folder-watcher.ts';
import { follow, type Watched } from '../../student/follow.ts';
import { revealHint } from '../../student/hints.ts';
import { copyProvided } from '../../student/provided-copies.ts';
import { startWork, workDir } from '../../student/work.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import { describeError } from '../errors.ts';
import type { Invocation } from '../invocation.ts';
import { startLivePage } from '../live-page.ts';

const CLEAR_SCREEN = '\u001B[2J\u001B[3J\u001B[H';
const FOOTER_ROWS = 6;
const CONTROL_C = '\u0003';
const CONTROL_D = '\u0004';
/** A quick check replaces the screen without a flicker of "Checking…" in between. */
const SLOW_CHECK_MS = 400;

export async function run(invocation: Invocation, { id }: Operands<'watch'>): Promise<ExitStatus> {
  const { course } = invocation;
  const named = id === undefined ? undefined : resolveIds(course, id);
  const live = await startLivePage(course, invocation.language);
  let watched: Watched = {};
  let verdictLines: string[] = [];
  let checksStarted = 0;

  function draw(lines: string[]): void {
    process.stdout.write(process.stdout.isTTY ? CLEAR_SCREEN : '\n');
    invocation.print(paragraphs(lines, renderWatchFooter(course, watched, live?.address, invocation.screen)));
  }

  /** A newer check does not wait for an older one, which may be in an endless loop: it just wins. */
  async function check(): Promise<void> {
    const number = ++checksStarted;
    const isLatest = (): boolean => number === checksStarted;
    const { screen } = invocation;
    const rows = (process.stdout.rows || Number.POSITIVE_INFINITY) - FOOTER_ROWS;
    const sayChecking = (): unknown => isLatest() && invocation.print([studentMessages[screen.language].checking]);
    const slow = setTimeout(sayChecking, SLOW_CHECK_MS);
    try {
      const next = await follow(invocation.reopenCourse(), named, watched);
      if (!isLatest()) return;
      watched = next;
      if (watched.current) copyProvided(course, [watched.current]);
      if (watched.current && startWork(course, watched.current, screen.language)) ignoreChangesSoFar();
      clearTimeout(slow);
      const { current } = watched;
      if (current && hasVisibleFailure(current.verdict)) {
        // Where the screen cannot be redrawn, the verdict would stand twice.
        if (process.stdout.isTTY) draw(renderSeeking(current, screen));
        const found = await current.pinpointed();
        if (!isLatest()) return;
        watched = { ...watched, current: found };
      }
      verdictLines = renderWatched(watched, screen, rows);
      live?.show(watched);
    } catch (error) {
      if (!isLatest()) return;
      verdictLines = sentence(describeError(error, screen.language), screen);
      live?.show(watched, describeError(error, screen.language));
    } finally {
      clearTimeout(slow);
    }
    draw(verdictLines);
  }

  async function hint(): Promise<void> {
    const { current } = watched;
    if (!current) return;
    draw(
      paragraphs(
        verdictLines,
        renderHints(current.suite.exercise, await revealHint(course, current), invocation.screen),
      ),
    );
    live?.show(watched);
  }

  const lesson = (): unknown => watched.current && draw(renderExercise(watched.current.suite, true, invocation.screen));
  // At once, even in the middle of a check: its process ends with this one.
  const quit = (): never => process.exit(0);

  mkdirSync(workDir(course), { recursive: true });
  const ignoreChangesSoFar = watchFolder(workDir(course), () => void check());
  onKeys({
    r: check,
    '\r': check,
    '\n': check,
    h: hint,
    l: lesson,
    o: () => live?.open(),
    q: quit,
    [CONTROL_C]: quit,
    [CONTROL_D]: quit,
  });
  void check();
  return new Promise(() => {});
}

/** A function key or an arrow comes as one whole sequence, so no letter in it is taken for a key. */
function onKeys(actions: Record<string, () => unknown>): void {
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode?.(true);
  process.stdin.on('keypress', (_text: string | undefined, { sequence = '' }: Key) => {
    // With Japanese input on, the keys arrive in full width.
    actions[sequence.normalize('NFKC').toLowerCase()]?.();
  });
}
