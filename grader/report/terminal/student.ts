// What `check`, `show` and `watch` show.
import { inLanguage } from '../../base/language.ts';
import type { Course } from '../../course/course.ts';
import { blamedImport } from '../../diagnose/causes/imported-exercise-fails.ts';
import type { Watched } from '../../student/follow.ts';
import { fileOf, hasPassed, type Standing, workDir } from '../../student/work.ts';
import type { Suite } from '../../suite/suite.ts';
import type { Block } from '../blocks.ts';
import { explainToStudent } from '../explain.ts';
import { lessonPlotOf } from '../explain-task.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { studentMessages } from '../wording/student.ts';
import { renderBlocks } from './blocks.ts';
import { indent, paragraphs, wrap } from './layout.ts';
import { renderLesson, renderTask, renderTitle } from './lesson.ts';
import { narrower, type Screen, sentence } from './screen.ts';
import { type NextStep, renderHanamaru, renderHeadline, renderNextSteps, renderProgressBar } from './verdict.ts';

export function renderExercise(suite: Suite, withLesson: boolean, screen: Screen): string[] {
  return paragraphs(
    renderTitle(suite.exercise, screen),
    withLesson ? renderLesson(suite.exercise, lessonPlotOf(suite), screen) : [],
    renderTask(suite, screen),
  );
}

/** The verdict and its reasons; for work that is not started, the task. What does not fit in `rows` is left out. */
export function renderStanding(standing: Standing, screen: Screen, rows = Number.POSITIVE_INFINITY): string[] {
  const { suite, verdict, sources } = standing;
  if (verdict.status === 'missing') return renderExercise(suite, false, screen);
  const render = (blocks: Block[]): string[] =>
    paragraphs(
      renderHeadline(suite.exercise, verdict, screen),
      hasPassed(standing) ? renderHanamaru(screen) : [],
      indent(renderBlocks(blocks, narrower(screen))),
    );
  const setting = { exercise: suite.exercise, sources, language: screen.language, isPractice: true };
  const blocks = explainToStudent(verdict, setting);
  const withoutPlot = blocks.filter(({ kind }) => kind !== 'plot');
  const more: Block = { kind: 'note', text: studentMessages[screen.language].seeTheRest(verdict.id) };
  const shorter = withoutPlot.slice(1).map((_, index) => [...withoutPlot.slice(0, -index - 1), more]);
  const choices = [blocks, withoutPlot, ...shorter];
  return render(choices.find((each) => render(each).length <= rows) ?? (choices.at(-1) as Block[]));
}

/** The verdict alone, while its line is sought. */
export const renderSeeking = ({ suite, verdict }: Standing, screen: Screen): string[] =>
  paragraphs(renderHeadline(suite.exercise, verdict, screen), [studentMessages[screen.language].seekingLine]);

/** What to do next with an exercise in `work/`. */
export function renderAdvice(course: Course, standing: Standing, wasCreated: boolean, screen: Screen): string[] {
  const m = studentMessages[screen.language];
  const { id, status, diagnosis } = standing.verdict;
  if (status === 'ungraded') return [];
  if (status === 'passed') {
    const next = course.ids[course.ids.indexOf(id) + 1];
    return next ? renderNextExercise(course, next, [], screen) : renderNextSteps(m.seeProgress, [['check']], screen);
  }
  const blamed = blamedImport(diagnosis);
  if (blamed) return renderNextSteps(m.mendFirst(blamed), [[`check ${blamed}`]], screen);

  const file = screen.shown(fileOf(standing));
  const failing = standing.verdict.visible?.failures[0];
  const steps: NextStep[] = [
    [`check ${id}`],
    [`show ${id}`, m.forLesson],
    [`hint ${id}`, m.forHint],
    ...(status === 'missing' ? [] : [[`try ${id}${failing ? ` case${failing.index + 1}` : ''}`, m.forTry] as NextStep]),
    [`watch ${id}`, m.forWatch],
  ];
  return [
    ...(wasCreated ? sentence(m.created(file), screen) : []),
    ...renderNextSteps(status === 'missing' ? m.writeIt(file) : m.mendIt(file), steps, screen),
  ];
}

/** Why nothing was checked in a path that the student named. */
export function renderNotFound(standing: Standing, screen: Screen): string[] {
  const m = feedbackMessages[screen.language];
  const { status, file } = standing.verdict;
  return status === 'missing'
    ? sentence(
        file ? m.untouched(screen.shown(fileOf(standing))) : m.noFile(`${standing.suite.exercise.file}.ts`),
        screen,
      )
    : [];
}

export function renderNextExercise(course: Course, id: string, more: NextStep[], screen: Screen): string[] {
  const m = studentMessages[screen.language];
  const title = inLanguage(course.exercise(id).title, screen.language);
  return renderNextSteps(m.next(id, title), [[`show ${id}`, m.forLesson], [`check ${id}`], ...more], screen);
}

/** `rows` is the room on screen. Neither a cause nor the hanamaru may scroll out of it. */
export function renderWatched({ current, finished }: Watched, screen: Screen, rows: number): string[] {
  const m = studentMessages[screen.language];
  const praise = finished ? renderStanding(finished, screen) : [];
  if (!current) return paragraphs(finished ? praise : renderHanamaru(screen), [m.courseDone]);
  const isNew = current.verdict.status === 'missing';
  const whole = paragraphs(
    praise,
    isNew ? renderExercise(current.suite, true, screen) : renderStanding(current, screen, rows),
  );
  if (whole.length <= rows || !(finished || isNew)) return whole;
  const brief = finished ? renderTitle(current.suite.exercise, screen) : renderStanding(current, screen);
  return paragraphs(praise, brief, sentence(isNew ? m.pressForLesson : m.pressToCheck, screen));
}

export function renderWatchFooter(
  course: Course,
  { current, passed }: Watched,
  address: string | undefined,
  screen: Screen,
): string[] {
  const m = studentMessages[screen.language];
  return [
    ...(passed === undefined ? [] : [renderProgressBar(passed, course.ids.length, screen)]),
    ...sentence(m.watching(screen.shown(current ? fileOf(current) : workDir(course))), screen),
    ...(address ? [`${m.livePage} ${screen.colours.cyan(address)}`] : []),
    ...wrap(screen.colours.dim(m.keys), screen.width),
  ];
}
