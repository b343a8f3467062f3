// What `verify` found, in words and as JSON.
import type { Finding, Margin, Verification } from '../authoring/verify/findings.ts';
import type { Language } from '../base/language.ts';
import { formatNumber } from '../values/format.ts';
import { feedbackMessages } from './wording/feedback.ts';
import { verifyMessages } from './wording/verify.ts';

/** A multiple of the tolerance, in two digits. */
export function formatMargin(error: number): string {
  if (error === Number.POSITIVE_INFINITY) return '∞';
  if (error === 0) return '0';
  const isPlain = error >= 0.01 && error < 1000;
  return `${isPlain ? Number(error.toPrecision(2)) : error.toExponential(1).replace('+', '')}×`;
}

export function describeFinding(finding: Finding, id: string, language: Language): string {
  const text = wordsFor(finding, id, language);
  return finding.seed === undefined ? text : verifyMessages[language].onOtherSeed(text);
}

function wordsFor(finding: Finding, id: string, language: Language): string {
  const m = verifyMessages[language];
  switch (finding.kind) {
    case 'broken':
      return finding.text[language];
    case 'broken-on-other-seed':
      return m.onOtherSeed(finding.text[language]);
    case 'reference-fails':
      return m.referenceFails(feedbackMessages[language].status[finding.status]);
    case 'starter-scores':
      return m.starterScores(finding.language, formatNumber(finding.score, 3));
    case 'method-fails':
      return m.methodFails(finding.name, finding.input, finding.expected, finding.got);
    case 'misdiagnosed':
      return finding.diagnosis ? m.misdiagnosed(finding.name, finding.diagnosis) : m.undiagnosed(finding.name);
    case 'free-exercise':
    case 'reference-breaks-rule':
    case 'mistake-passes':
    case 'mistake-without-solver':
      return m[finding.kind](finding.name);
    case 'too-tight':
    case 'too-loose':
      return m[finding.kind](finding.name, formatMargin(finding.margin), formatMargin(finding.needed));
    case 'untranslated':
      return m.untranslated(finding.language, finding.paths.join(', '));
    case 'bad-maths':
      return m.badMaths(finding.path, finding.tex, finding.reason);
    case 'bad-image':
      return m.badImage(finding.path, finding.image, m.imageFaults[finding.fault]);
    default:
      return m[finding.kind](id);
  }
}

export function verificationJson({ otherSeeds, findings, exercises }: Verification, language: Language): object {
  const worded = (list: Finding[], id: string): object[] =>
    list.map((finding) => ({ ...finding, text: describeFinding(finding, id, language) }));
  // JSON would turn an infinity into null.
  const margin = (found: Margin | undefined): object | undefined =>
    found && { ...found, error: Number.isFinite(found.error) ? found.error : 'Infinity' };
  return {
    format: 1,
    otherSeeds,
    findings: worded(findings, 'course'),
    exercises: exercises.map(({ margins, ...soundness }) => ({
      ...soundness,
      margins: margins && { ...margins, sound: margin(margins.sound), mistake: margin(margins.mistake) },
      findings: worded(soundness.findings, soundness.id),
    })),
  };
}
