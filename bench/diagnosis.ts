// How often a wrong answer gets a true line or a true cause, on the answers in `blind/`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quantile } from 'd3-array';
import { type Marked, markBlindSet } from './blind-set.ts';
import type { Row } from './measure.ts';

const FOLDER = join(import.meta.dirname, 'blind');

export async function benchDiagnosis(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const withAuthoring of [false, true]) {
    const all: Marked[] = [];
    for (const file of readdirSync(FOLDER)) all.push(...(await markBlindSet(join(FOLDER, file), withAuthoring)));
    const [wrong, right] = [all.filter(({ isRight }) => !isRight), all.filter(({ isRight }) => isRight)];
    const share = (holds: (each: Marked) => boolean): string => {
      const { length } = wrong.filter(holds);
      return `${length} (${((100 * length) / wrong.length).toFixed(1)}%)`;
    };
    const time = (part: number): string =>
      `${quantile(wrong, part, ({ milliseconds }) => milliseconds)?.toFixed(0)} ms`;
    rows.push(
      [`${withAuthoring ? 'with' : 'without'} the authored mistakes: wrong answers`, String(wrong.length)],
      ['  a true line', share(({ hasTrueLine }) => hasTrueLine)],
      ['  a true line or a true cause', share(({ hasTrueLine, hasTrueCause }) => hasTrueLine || hasTrueCause)],
      ['    of those, only what the failing cases share', share(hasOnlyAPattern)],
      ['  another line, whose edit passes every case', share(({ isOtherCure }) => isOtherCure)],
      ['  anything misleading', share(({ isMisled }) => isMisled)],
      [
        '  right answers that get a line or a cause',
        `${right.filter(({ verdict }) => verdict.at ?? verdict.diagnosis ?? verdict.remarks).length} of ${right.length}`,
      ],
      ['  the search: median; nine in ten', `${time(0.5)}; ${time(0.9)}`],
    );
  }
  return rows;
}

const hasOnlyAPattern = ({ verdict: { diagnosis, remarks }, hasTrueCause }: Marked): boolean =>
  hasTrueCause && !diagnosis && remarks?.[0]?.id === 'fails-when';
