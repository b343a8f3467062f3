// The words of a student's own page, and of how a score comes about.
import { counted } from '../../base/language.ts';

const en = {
  /** Between sentences. */
  gap: ' ',
  visiblePassed: (passed: number, total: number) => `Visible cases: ${passed} of ${total} passed.`,
  hiddenPassed: (passed: number, total: number) => `Hidden cases: ${passed} of ${total} passed.`,
  hiddenNotRun: (total: number) => `${total === 1 ? 'The hidden case was' : `The ${total} hidden cases were`} not run.`,
  share: (sum: string) => `The score is that share of the points: ${sum}.`,
  lowerShare: (sum: string) => `The lower of the two shares counts: ${sum}.`,
  constantEarnsNothing: 'Code that ends in the same way on every case earns nothing, so the score is 0.',
  nothingRan: 'No case could be run, so the score is 0.',
  setByStaff: (score: string) => `Staff set this score to ${score}.`,
  changedByStaff: (before: string, score: string) => `Staff changed this score from ${before} to ${score}.`,

  nextStep: 'Next',
  mendAndCheck: 'Mend it, and check it on your own computer. The visible cases are the same there.',
  mendFirst: (id: string) => `Start with ${id}.`,
  tryOddInputs:
    'Read the task again for inputs that it allows and the examples lack, such as ties, zeros, negative or large numbers, and very short lists. Run your code on them.',
  start: 'Get the task and its file, and write your answer there.',
  rename: (wanted: string, received: string) =>
    `These were received, and are no exercise's file: ${received}. If one is this answer, it must be TypeScript, and be called ${wanted}.`,
  handInAgain: 'This is not a 0. Tell your instructor, and be ready to hand the work in again.',
  waitForStaff: 'This is not a 0, and is not your fault. Your instructor has been told.',

  passedCount: (passed: number, total: number) => `${passed} of ${counted(total, 'exercise')} passed.`,
  allPassed: 'Every exercise passed.',
  beginWith: (id: string) => `Begin with ${id}.`,
  exercises: 'Exercises',
  toMend: 'To mend',
  notGraded: 'Not graded yet',
  notHandedIn: 'No answer received',
  settled: 'Done',
  wantedFiles: (files: string) => `Looked for: ${files}`,
  yourCode: (file: string) => `All of ${file}`,
};

const ja: typeof en = {
  gap: '',
  visiblePassed: (passed, total) => `公開ケースは ${total} 件中 ${passed} 件に合格しました。`,
  hiddenPassed: (passed, total) => `非公開ケースは ${total} 件中 ${passed} 件に合格しました。`,
  hiddenNotRun: (total) => `${total} 件の非公開ケースは実行していません。`,
  share: (sum) => `この割合が得点になります（${sum}）。`,
  lowerShare: (sum) => `低いほうの割合が得点になります（${sum}）。`,
  constantEarnsNothing: 'どのケースでも同じ結果になるコードには点が付かないため、0 点です。',
  nothingRan: 'ケースを 1 つも実行できなかったため、0 点です。',
  setByStaff: (score) => `この演習には、教員が ${score} 点を付けました。`,
  changedByStaff: (before, score) => `教員が、この演習の点数を ${before} 点から ${score} 点に変更しました。`,

  nextStep: '次にすること',
  mendAndCheck: 'コードを直して、自分のコンピューターで確かめましょう。公開ケースは採点と同じです。',
  mendFirst: (id) => `まず ${id} を直しましょう。`,
  tryOddInputs:
    '課題を読み直し、例にはないけれどありうる入力（同じ値、0、負の数、大きな数、とても短い配列など）を考えて、実行してみましょう。',
  start: '課題と解答ファイルを用意して、解答を書きましょう。',
  rename: (wanted, received) =>
    `次のファイルは受け取りましたが、どの演習のものでもありません: ${received}。この演習の解答なら、TypeScript で書き、名前を ${wanted} にしてください。`,
  handInAgain: '0 点になったわけではありません。教員に連絡し、再提出できるように準備しておきましょう。',
  waitForStaff: '0 点になったわけではなく、あなたの責任でもありません。教員にも通知されています。',

  passedCount: (passed, total) => `${total} 問中 ${passed} 問に合格しました。`,
  allPassed: 'すべての演習に合格しました。',
  beginWith: (id) => `まず ${id} から見直しましょう。`,
  exercises: '演習の一覧',
  toMend: '直すところ',
  notGraded: 'まだ採点されていないもの',
  notHandedIn: '解答が届いていないもの',
  settled: '完了したもの',
  wantedFiles: (files) => `探したファイル: ${files}`,
  yourCode: (file) => `${file} の全体`,
};

export const scoreMessages = { en, ja };
