// Whether each text exists in each of the course's languages, and whether its maths and images can be shown.

import type { Text } from '../../base/language.ts';
import { type Course, languagesOf } from '../../course/course.ts';
import { tokensIn } from '../../course/markup/dialect.ts';
import { findImage, imagePathOf } from '../../course/markup/images.ts';
import { typeset, writtenTex } from '../../course/markup/tex.ts';
import { markdownOf, sourcesOf } from '../../course/markup/texts.ts';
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

function checkMarkup(path: string, source: string, courseDir: string): Finding[] {
  return tokensIn(source).flatMap((token): Finding[] => {
    if (token.type === 'maths') {
      const maths = typeset(token);
      if (!(maths instanceof Error)) return [];
      const reason = maths.message.replace(/ at (position \d+|end of input):.*/s, '').trim();
      return [{ kind: 'bad-maths', path, tex: writtenTex(token), reason }];
    }
    if (token.type !== 'image') return [];
    const image = imagePathOf(token);
    const found = findImage(courseDir, image);
    return 'fault' in found ? [{ kind: 'bad-image', path, image, fault: found.fault }] : [];
  });
}

export function checkTexts({ exercise, visible, hidden }: Suite, { settings, dir }: Course): Finding[] {
  const texts: Written[] = [
    { path: 'title', text: exercise.title },
    ...markdownOf(exercise),
    { path: 'starter', text: exercise.starter, mayBeShared: true },
    ...visible.map(({ name }, index) => ({ path: `cases[${index}].name`, text: name, mayBeShared: true })),
    ...hidden.map(({ topic }, index) => ({ path: `hidden[${index}].topic`, text: topic, mayBeShared: true })),
  ];
  const unshowable = sourcesOf(exercise).flatMap(({ path, source }) => checkMarkup(path, source, dir));
  return [...untranslated(texts, settings), ...unshowable];
}
