import { lmsOf } from '../../downloads/lms/index.ts';
import { grade, type Watcher } from '../../gradebook/grade.ts';
import { isComplete } from '../../gradebook/publish.ts';
import { readable } from '../../gradebook/results.ts';
import { statisticsOf } from '../../gradebook/statistics.ts';
import { renderScores, renderStatistics } from '../../report/terminal/class.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderRunSummary } from '../../report/terminal/run-summary.ts';
import { plainScreen, renderBar, sentence } from '../../report/terminal/screen.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import { writerOf } from '../../report/writer.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { requestOf, type Typed } from '../request.ts';

export async function run(invocation: Invocation, typed: Typed): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const request = requestOf(invocation, typed);
  const watcher = watcherOf(invocation, screen.shown(request.path ?? request.out));
  const published = await grade(request, watcher, (results) => writerOf(course, results, screen.language)).finally(() =>
    showProgress(''),
  );

  const { results } = published;
  if (invocation.json) invocation.printJson(readable(results));
  const scores = invocation.json
    ? []
    : [renderScores(results, screen), renderStatistics(results, statisticsOf(results), screen)];
  say(invocation, paragraphs(...scores, renderRunSummary(published, screen)));
  return isComplete(published) ? 0 : 2;
}

/** What is meant for a person stays out of the JSON. */
function say({ json }: Invocation, lines: string[]): void {
  process[json ? 'stderr' : 'stdout'].write(`${lines.join('\n')}\n`);
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\u001B[K`);
}

function watcherOf(invocation: Invocation, path: string): Watcher {
  const { screen } = invocation;
  const m = gradeMessages[screen.language];
  const describe = (layout: string): string => m.layout[layout] ?? m.downloadFrom(lmsOf(layout)?.name ?? layout);
  return {
    onWait: () => say(invocation, sentence(m.waiting, screen)),
    onStart(download, students) {
      const opening = download ? m.grading(path, describe(download.layout), students) : m.regrading(students);
      say(invocation, [...sentence(opening, screen), '']);
    },
    // On standard error, about which the screen's colours say nothing.
    onProgress: (done, all) => showProgress(`${renderBar(done, all, plainScreen(screen.language))} ${done} / ${all}`),
  };
}
