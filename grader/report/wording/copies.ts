import { type Catalogue, counted } from '../../base/language.ts';

const likenesses = (count: number): string => counted(count, 'likeness', 'likenesses');

const en = {
  title: 'Similar work',
  staffOnly: 'For staff only: this page may show the reference solution.',
  noProof: 'Likeness is no proof of copying.',
  advice:
    'Students who follow the same lecture, book or assistant may write the same code, and nothing here shows who wrote it first. Read the code and talk to them before you conclude anything. No score was changed.',
  compared: (students: number, exercises: number) =>
    `Compared: the code of ${counted(students, 'student')} for ${counted(exercises, 'exercise')}, with each other and with the reference solution. Names, comments, types and layout were ignored.`,
  notListed:
    'Not listed: short answers, the starter, provided files, code that much of the class wrote, and what the members of one group share.',
  nothing: 'Nothing was alike enough to list. That does not show that nobody copied.',
  leads: (count: number) => `${likenesses(count)} to look at`,
  order: 'Those with the most unusual code in common come first.',
  alike: (count: number) => `Alike: ${count} students`,
  likeReference: (count: number) => `Like the reference: ${counted(count, 'student')}`,
  reference: 'Reference solution',
  importedFiles: 'Imported files',
  others: (count: number) => `and ${count} more`,
  group: (name: string) => `group ${name}`,
  matching: (percent: number) => `${percent}% matching`,
  legend: 'Marked lines match.',
  someShown: (shown: number, all: number) =>
    `The code of ${shown} of the ${all} students is shown. Each name above opens that student’s page.`,
  alsoIn: (parts: string) => `Also alike: ${parts}. The code is on each student’s page.`,
  skipped: (lines: number) => `${counted(lines, 'line')} not shown`,
  withoutCode: (count: number) =>
    `The first ${count} are shown with their code. For the rest, open the students’ pages.`,
  leftOut: (count: number) => `${counted(count, 'weaker likeness is', 'weaker likenesses are')} not listed.`,
  toList: 'Back to the list',
  /** From the class report. */
  link: (count: number) => `Similar work: ${likenesses(count)} to look at`,
  /** For the terminal. */
  summary: (count: number) => `similar work: ${likenesses(count)} to look at`,
};

const ja: typeof en = {
  title: '類似した解答',
  staffOnly: '教員用のページです。模範解答が含まれることがあります。',
  noProof: '似ていることは、写した証拠にはなりません。',
  advice:
    '同じ講義や本、支援ツールを参考にすれば、同じコードになることもあります。誰が先に書いたかも分かりません。コードを読み、本人に話を聞いてから判断してください。点数は変更していません。',
  compared: (students, exercises) =>
    `学生 ${students} 人の演習 ${exercises} 問のコードを、学生どうし、および模範解答と比較しました。名前、コメント、型、書式の違いは無視しています。`,
  notListed: '短い解答、ひな形、配布ファイル、クラスの多くが書いたコード、同じグループ内での一致は対象外です。',
  nothing: '一覧に載せるほど似た解答はありませんでした。ただし、誰も写していないという意味ではありません。',
  leads: (count) => `確認したい類似 ${count} 件`,
  order: 'ほかの学生にはないコードが多く一致している順に並べています。',
  alike: (count) => `学生どうしの類似（${count} 人）`,
  likeReference: (count) => `模範解答との類似（${count} 人）`,
  reference: '模範解答',
  importedFiles: '補助ファイル',
  others: (count) => `ほか ${count} 人`,
  group: (name) => `グループ ${name}`,
  matching: (percent) => `${percent}% が一致`,
  legend: '色の付いた行が一致しています。',
  someShown: (shown, all) =>
    `${all} 人のうち ${shown} 人のコードを表示しています。上の名前を選ぶと、その学生のページが開きます。`,
  alsoIn: (parts) => `ほかに ${parts} も似ています。コードは各学生のページにあります。`,
  skipped: (lines) => `${lines} 行を省略`,
  withoutCode: (count) => `コードを載せているのは最初の ${count} 件です。残りは各学生のページで確認してください。`,
  leftOut: (count) => `一致の少ない ${count} 件は省略しました。`,
  toList: '一覧に戻る',
  link: (count) => `類似した解答（${count} 件）`,
  summary: (count) => `類似した解答（${count} 件）`,
};

export const copiesMessages: Catalogue<typeof en> = { en, ja };
