import { inLanguage } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import { resolveId } from '../../course/course.ts';
import { rawScoreOf } from '../../gradebook/adjustments.ts';
import { unpackEvidence } from '../../gradebook/evidence.ts';
import { personFinder } from '../../gradebook/pairing.ts';
import { replay } from '../../gradebook/replay.ts';
import { sheetMessages } from '../../gradebook/sheet-messages.ts';
import { dateOf, maxText, nameOf, scoreText } from '../../report/class-words.ts';
import { explainToStaff } from '../../report/explain.ts';
import { renderBlocks } from '../../report/terminal/blocks.ts';
import { hang, indent, paragraphs, printableLine, wrap } from '../../report/terminal/layout.ts';
import { narrower, statusMark } from '../../report/terminal/screen.ts';
import { feedbackMessages } from '../../report/wording/feedback.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import { fullSuites } from '../../suite/build.ts';
import { digestOf, isSameSuite } from '../../suite/digest.ts';
import type { Suite } from '../../suite/suite.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import { OutputFolder } from '../grading/output-folder.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'replay'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const { student: typed, id: typedId } = operands;
  const id = resolveId(course, typedId);
  const out = OutputFolder.chosenIn(invocation);
  const results = out.readResults();
  if (!results) throw problem(gradeMessages, (m) => m.noGrades(invocation.screen.shown(out.dir)));
  const student = personFinder(results.students)(typed, (near) =>
    problem(sheetMessages, (m) => m.whichStudent(typed, near)),
  );
  const grade = student.exercises.find((each) => each.id === id);
  const { exercises = [], sources = {} } = unpackEvidence(student).get(grade?.run ?? -1) ?? {};
  const recorded = exercises.find((each) => each.id === id);
  if (!grade || !recorded?.file || !Object.hasOwn(sources, recorded.file))
    throw problem(gradeMessages, (m, language) =>
      m.notRun(nameOf(student), id, feedbackMessages[language].status[grade?.status ?? 'ungraded']),
    );

  const [suite] = (await fullSuites(course, [id])) as [Suite];
  const result = await replay(course, suite, recorded, sources);
  const then = results.runs[grade.run ?? -1];
  const { language, width, colours } = screen;
  const m = gradeMessages[language];
  const { exercise } = suite;
  const title = printableLine(`${nameOf(student)}  ${id}  ${inLanguage(exercise.title, language)}`);
  const blocks = explainToStaff(result, { exercise, sources, language });
  const verdict = [
    m.recorded(scoreText(rawScoreOf(grade), grade.max), maxText(grade.max), dateOf(then?.at)),
    grade.rawScore !== undefined && m.adjustedTo(scoreText(grade.score, grade.max)),
    !isSameSuite(then?.suites[id] ?? '', digestOf(suite)) && m.exerciseChanged,
    result.score === rawScoreOf(grade)
      ? m.replayedSame
      : m.replayedOther(scoreText(result.score, result.max), maxText(result.max)),
  ];

  if (invocation.json)
    invocation.printJson({
      id: student.id,
      score: result.score,
      max: result.max,
      exercises: [result],
      recorded: grade,
    });
  else
    invocation.print(
      paragraphs(
        hang(
          `${statusMark(result.status, screen)} `,
          `${colours.bold(title)}: ${feedbackMessages[language].status[result.status]}`,
          width,
        ),
        indent(renderBlocks(blocks, narrower(screen))),
        verdict.flatMap((line) => (line ? wrap(line, width) : [])),
      ),
    );
  return result.status === 'ungraded' ? 2 : 0;
}
