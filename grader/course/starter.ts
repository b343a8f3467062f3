import { inLanguage, LANGUAGES, type Language } from '../base/language.ts';
import type { Exercise } from './exercise.ts';
import { plainLines } from './markup/plain-text.ts';

/** The first content of a student's work file, for all the exercises that share it. */
export function starterOf(exercise: Exercise, language: Language, heading = headingOf): string {
  const parts = exercise.inSameFile();
  const written = new Set(parts.flatMap(({ starter }) => (starter ? inLanguage(starter, language) : [])));
  const declared = new Set([...written].join().match(/[\p{ID_Continue}$]+/gu));

  const generated = parts.flatMap((part) => {
    const stubs = part.starter
      ? []
      : part.contract.starterParts(language).filter(({ declares }) => !declared.has(declares));
    for (const { declares } of stubs) declared.add(declares);
    if (stubs.length === 0 && written.size > 0) return [];
    return `${[heading(part, language), ...stubs.map(({ code }) => code)].join('\n\n')}\n`;
  });
  return [...written, ...generated].join('\n');
}

function headingOf({ id, title, task }: Exercise, language: Language): string {
  const lines = [...`${id}: ${inLanguage(title, language)}`.split('\n'), '', ...plainLines(inLanguage(task, language))];
  return lines.map((line) => `// ${line}`.trimEnd()).join('\n');
}

/** Comment lines and spacing do not count, so a reworded task or an editor's formatter changes nothing. */
const essence = (text: string): string => text.replace(/^[ \t]*\/\/.*$|[\s;,'"]/gm, '');

const starterEssences = new WeakMap<Exercise, string[]>();

export function isUntouchedStarter(exercise: Exercise, source: string): boolean {
  // The heading is a comment, so its maths need not be typeset.
  const codeIn = (language: Language): string => essence(starterOf(exercise, language, () => ''));
  const starters = starterEssences.get(exercise) ?? LANGUAGES.map(codeIn);
  starterEssences.set(exercise, starters);
  return starters.includes(essence(source));
}
