// What `replay` shows: the verdict as staff see it, beside the recorded grade.
import { inLanguage } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import type { Replay } from '../../gradebook/replay.ts';
import { rawScoreOf } from '../../gradebook/results.ts';
import { dateOf, maxText, nameOf, scoreText } from '../class-words.ts';
import { explainToStaff } from '../explain.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { renderBlocks } from './blocks.ts';
import { hang, indent, paragraphs, printableLine, wrap } from './layout.ts';
import { narrower, type Screen, statusMark } from './screen.ts';

export function renderReplay(replayed: Replay, exercise: Exercise, screen: Screen): string[] {
  const { student, recorded, run, verdict, sources, hasExerciseChanged } = replayed;
  const { language, width, colours } = screen;
  const m = gradeMessages[language];
  const title = printableLine(`${nameOf(student)}  ${exercise.id}  ${inLanguage(exercise.title, language)}`);
  const status = feedbackMessages[language].status[verdict.status];
  const comparison = [
    m.recorded(scoreText(rawScoreOf(recorded), recorded.max), maxText(recorded.max), dateOf(run?.at)),
    recorded.rawScore !== undefined && m.adjustedTo(scoreText(recorded.score, recorded.max)),
    hasExerciseChanged && m.exerciseChanged,
    verdict.score === rawScoreOf(recorded)
      ? m.replayedSame
      : m.replayedOther(scoreText(verdict.score, verdict.max), maxText(verdict.max)),
  ];
  return paragraphs(
    hang(`${statusMark(verdict.status, screen)} `, `${colours.bold(title)}: ${status}`, width),
    indent(renderBlocks(explainToStaff(verdict, { exercise, sources, language }), narrower(screen))),
    comparison.flatMap((line) => (line ? wrap(line, width) : [])),
  );
}
