// How the terminal and the report both head a group of failures.
import { inLanguage, type Language } from '../base/language.ts';
import type { Exercise } from '../course/exercise.ts';
import { markdown, withoutJapaneseBreaks } from '../course/markup/dialect.ts';
import { plainInline } from '../course/markup/plain-text.ts';
import { wordingOf } from '../diagnose/diagnose.ts';
import type { Remark } from '../diagnose/remark.ts';
import type { InCommon } from '../gradebook/failures.ts';
import { KIND_LABELS, REMARK_LABELS } from './wording/failures.ts';

export interface Headline {
  text: string;
  /** The rest of an author's message. */
  more?: string;
}

const FIRST_SENTENCE = /^.*?(?:(?<!e\.g|i\.e|\.)[.!?](?= )|。(?![」）]))/u;

/** A known mistake goes by the first sentence of its message, since its id is in one language only. */
export function headlineOf({ kind, id = '' }: InCommon, mistakes: Exercise['mistakes'], language: Language): Headline {
  const message = kind === 'mistake' && mistakes[id];
  if (message) {
    const whole = plainTextOf(inLanguage(message, language));
    const text = FIRST_SENTENCE.exec(whole)?.[0] ?? whole;
    return { text: text.replace(/[.。]$/, ''), more: whole.slice(text.length).trim() };
  }
  const ofCause = kind === 'cause' && wordingOf(id, language)?.label;
  const ofRemark = kind === 'remark' && REMARK_LABELS[id as Remark['id']]?.[language];
  return { text: ofCause || ofRemark || KIND_LABELS[kind][language] };
}

function plainTextOf(source: string): string {
  const blocks = markdown()
    .parse(withoutJapaneseBreaks(source), {})
    .map(({ children, content }) => {
      return (
        children
          ?.map((part) =>
            part.type.endsWith('break') ? ' ' : part.type === 'maths' ? plainInline([part]) : part.content,
          )
          .join('') ?? content
      );
    });
  return blocks.join(' ').replace(/\s+/g, ' ').trim();
}
