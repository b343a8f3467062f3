// Whether each text exists in each of the course's languages.

import type { Text } from '../../base/language.ts';
import { languagesOf } from '../../course/course.ts';
import type { Settings } from '../../course/schema.ts';
import type { Suite } from '../../suite/suite.ts';
import type { Finding } from './findings.ts';

interface Written {
  path: string;
  text: Text | undefined;
  /** Code or a formula, where one string can serve every language. */
  mayBeShared?: boolean;
}

function untranslated(texts: Written[], settings: Settings): Finding[] {
  const languages = languagesOf(settings);
  return languages.flatMap((language): Finding[] => {
    const lacks = ({ text, mayBeShared }: Written): boolean =>
      typeof text === 'string' ? !mayBeShared && languages.length > 1 : text !== undefined && !text[language];
    const paths = texts.filter(lacks).map(({ path }) => path);
    return paths.length > 0 ? [{ kind: 'untranslated', language, paths }] : [];
  });
}

export const checkCourseTexts = (settings: Settings): Finding[] =>
  untranslated([{ path: 'title', text: settings.title }], settings);

export function checkTexts({ exercise, visible, hidden }: Suite, settings: Settings): Finding[] {
  const texts: Written[] = [
    ...(['title', 'lesson', 'task'] as const).map((path) => ({ path, text: exercise[path] })),
    { path: 'starter', text: exercise.starter, mayBeShared: true },
    ...visible.map(({ name }, index) => ({ path: `cases[${index}].name`, text: name, mayBeShared: true })),
    ...hidden.map(({ topic }, index) => ({ path: `hidden[${index}].topic`, text: topic, mayBeShared: true })),
    ...exercise.hints.map((text, index) => ({ path: `hints[${index}]`, text })),
    ...Object.entries(exercise.mistakes).map(([id, text]) => ({ path: `mistakes.${id}`, text })),
  ];
  return untranslated(texts, settings);
}
