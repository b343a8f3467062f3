import { inLanguage, LANGUAGES, type Language } from '../text/language.ts';
import { specMessages } from '../text/messages/spec.ts';
import type { Exercise, Signature } from './exercise.ts';

export function formatSignature({ name, params, returns }: Signature): string {
  const list = Object.entries(params).map(([param, type]) => `${param}: ${type}`);
  const oneLine = `export function ${name}(${list.join(', ')}): ${returns}`;
  return oneLine.length <= 76 ? oneLine : `export function ${name}(\n  ${list.join(',\n  ')},\n): ${returns}`;
}

/** The first content of a student's work file. */
export function starterOf(exercise: Exercise, language: Language): string {
  if (exercise.starter) return inLanguage(exercise.starter, language);
  const m = specMessages[language];
  const heading = `${exercise.id}: ${inLanguage(exercise.title, language)}\n\n${inLanguage(exercise.task, language)}`;
  const comment = heading
    .trimEnd()
    .split('\n')
    .filter((line) => !line.startsWith('```'))
    .map((line) => `// ${line}`.trimEnd());
  const code = exercise.signature
    ? `${formatSignature(exercise.signature)} {\n  // ${m.starterComment}\n  throw new Error('Not written yet');\n}`
    : `import { readFileSync } from 'node:fs';\n\nconst input = readFileSync(0, 'utf8');\n\n// ${m.starterProgramComment}`;
  return `${comment.join('\n')}\n\n${code}\n`;
}

/** Comment lines and spacing do not count, so a reworded task or an editor's formatter changes nothing. */
const essence = (text: string): string => text.replace(/^[ \t]*\/\/.*$|[\s;,'"]/gm, '');

const starterEssences = new WeakMap<Exercise, string[]>();

export function isUntouchedStarter(exercise: Exercise, source: string): boolean {
  const starters = starterEssences.get(exercise) ?? LANGUAGES.map((language) => essence(starterOf(exercise, language)));
  starterEssences.set(exercise, starters);
  return starters.includes(essence(source));
}
