// The last look at an edition before any of it is written: what it holds, not how it was made.

import { decode } from '../../base/decode.ts';
import { problem } from '../../base/problem.ts';
import { type Course, EDITION_ANSWERS_DIR } from '../../course/course.ts';
import { keyFileOf } from '../../course/key-file.ts';
import { type Suite, trulyHidden } from '../../suite/suite.ts';
import { type FilesToWrite, readFiles } from '../files.ts';
import { authoringMessages } from '../messages.ts';

/** Anything shorter turns up by chance, as the seed 2027 would in a title. */
const SHORTEST_SECRET = 16;

/** What stays of code when it is indented, quoted in YAML or JSON, or given other comments. */
const essence = (text: string): string =>
  text
    .replace(/\\[nr]/g, '\n')
    .replace(/\/\*[^\n]*?\*\/|^[ \t]*\/\*[\s\S]*?\*\/|(^|\s)\/\/.*$/gm, '')
    .replace(/\bexport\b|\\t|[\s\\;,'"]/g, '');

/** Whole files: a signature, a formula or a helper may well be given to students on purpose. */
function solverCode(course: Course): [path: string, code: string][] {
  const paths = course.ids.flatMap((id) => [`solutions/${course.fileOf(id)}.ts`, keyFileOf(id)]);
  return paths
    .flatMap((path) => Object.entries(readFiles(course.dir, path)))
    .map(([path, bytes]) => [path, essence(decode(bytes as Buffer).replace(/^import\s[^'"]*['"].*$/gm, ''))]);
}

export function refuseLeaks(files: FilesToWrite, course: Course, suites: Suite[], seed: string): void {
  const solvers = solverCode(course).filter(([, code]) => code.length >= SHORTEST_SECRET);
  for (const [path, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : decode(content);
    if (seed.length >= SHORTEST_SECRET && text.includes(seed))
      throw problem(authoringMessages, (m) => m.leaksSeed(path));
    const held = essence(text);
    const solver = solvers.find(([, code]) => held.includes(code));
    if (solver) throw problem(authoringMessages, (m) => m.leaksSolver(path, solver[0]));
  }

  for (const suite of suites) {
    const path = `${EDITION_ANSWERS_DIR}/${suite.exercise.id}.json`;
    const hidden = trulyHidden(suite);
    const isShipped = hidden.some(({ input }) => files[path]?.includes(`"input":${JSON.stringify(input)}`));
    if (isShipped || (suite.hidden.length > 0 && hidden.length === 0))
      throw problem(authoringMessages, (m) => m.leaksHidden(suite.exercise.id));
  }
}
