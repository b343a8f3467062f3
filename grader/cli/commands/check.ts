import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { resolveId } from '../../course/course.ts';
import { findId } from '../../course/ids.ts';
import { totalOf } from '../../judge/score.ts';
import { paragraphs, printable, wrap } from '../../report/terminal/layout.ts';
import { sentence } from '../../report/terminal/screen.ts';
import { renderHanamaru, renderNextSteps, renderProgress, renderProgressBar } from '../../report/terminal/verdict.ts';
import { inLanguage } from '../../text/language.ts';
import { feedbackMessages } from '../../text/messages/feedback.ts';
import { studentMessages } from '../../text/messages/student.ts';
import type { ExitStatus } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';
import { verdictView } from '../student-views.ts';
import { type Checked, checkWork, fileOf, firstUnfinished, startWork } from '../work.ts';

export async function run(invocation: Invocation): Promise<ExitStatus> {
  const { course } = invocation;
  const { id, path } = targetOf(invocation);
  const all = await checkWork(course, id === undefined ? course.ids : [id], path);
  const [first] = all as [Checked];
  const wasCreated = id !== undefined && path === undefined && startWork(course, first, invocation.language);
  const exercises = all.map(({ result }) => result);

  if (invocation.json) invocation.printJson({ id: basename(first.root), ...totalOf(exercises), exercises });
  else if (id === undefined) invocation.print(progressView(invocation, all));
  else
    invocation.print(
      paragraphs(verdictView(course, first, invocation.screen), nextSteps(invocation, first, path, wasCreated)),
    );

  if (exercises.some(({ status }) => status === 'ungraded')) return 2;
  return firstUnfinished(all) ? 1 : 0;
}

/** A lone operand is an exercise, or a path: to a folder of work, or to a file that is named after its exercise. */
function targetOf(invocation: Invocation): { id?: string; path?: string } {
  const {
    course,
    operands: [first, second],
  } = invocation;
  if (first === undefined) return {};
  if (second !== undefined) return { id: resolveId(course, first), path: invocation.existingPath(second) };
  const path = invocation.path(first);
  const isBareId = first === basename(first) && findId(first, course.ids) !== undefined;
  if (isBareId || !existsSync(path)) return { id: resolveId(course, first) };
  return statSync(path).isDirectory() || /\.zip$/i.test(path) ? { path } : { id: resolveId(course, first), path };
}

function nextSteps(invocation: Invocation, checked: Checked, path: string | undefined, wasCreated: boolean): string[] {
  const { course, screen } = invocation;
  const m = studentMessages[screen.language];
  const { id, status, diagnosis } = checked.result;
  const file = invocation.shown(fileOf(checked));

  if (status === 'ungraded') return [];
  if (path !== undefined) {
    const words = feedbackMessages[screen.language];
    return status === 'missing' ? sentence(checked.result.file ? words.untouched(file) : words.noFile, screen) : [];
  }
  if (status === 'passed') {
    const next = course.ids[course.ids.indexOf(id) + 1];
    if (next === undefined) return renderNextSteps(m.seeProgress, [['check']], screen);
    const title = inLanguage(course.exercise(next).title, screen.language);
    return renderNextSteps(m.next(next, title), [[`show ${next}`, m.forLesson], [`check ${next}`]], screen);
  }
  if (diagnosis?.id === 'imported-exercise-fails' && !diagnosis.authored) {
    return renderNextSteps(m.mendFirst(diagnosis.name), [[`check ${diagnosis.name}`]], screen);
  }
  const lead = status === 'missing' ? m.writeIt(file) : m.mendIt(file);
  return [
    ...(wasCreated ? sentence(m.created(file), screen) : []),
    ...renderNextSteps(
      lead,
      [[`check ${id}`], [`show ${id}`, m.forLesson], [`hint ${id}`, m.forHint], [`watch ${id}`, m.forWatch]],
      screen,
    ),
  ];
}

function progressView({ course, screen }: Invocation, all: Checked[]): string[] {
  const m = studentMessages[screen.language];
  const next = firstUnfinished(all)?.exercise;
  const passed = all.filter(({ result }) => result.status === 'passed').length;
  const { title } = course.settings;
  return paragraphs(
    title ? wrap(screen.colours.bold(printable(inLanguage(title, screen.language))), screen.width) : [],
    renderProgress(all, screen),
    [renderProgressBar(passed, all.length, screen)],
    next
      ? renderNextSteps(
          m.next(next.id, inLanguage(next.title, screen.language)),
          [[`show ${next.id}`, m.forLesson], [`check ${next.id}`], ['watch', m.forWatch]],
          screen,
        )
      : [...renderHanamaru(screen), '', m.courseDone],
  );
}
