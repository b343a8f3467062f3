// Every command and option, each with its line of help. A command's code is in `commands/`, under its name.
import type { Catalogue } from '../base/language.ts';

/** 0: all is well. 1: `check` or `verify` found a failure. 2: a wrong call, a broken spec or the grader's own fault. */
export type ExitStatus = 0 | 1 | 2;

interface Option extends Catalogue<string> {
  /** What its value is called in the help. A switch has none. */
  value?: string;
}

export const OPTIONS = {
  course: {
    value: 'DIR',
    en: 'the course (default: the one around the current folder)',
    ja: 'コースの場所（既定: 現在のフォルダーを含むコース）',
  },
  lang: {
    value: 'en|ja',
    en: 'the language (default: HANAMARU_LANG, course.yaml, the system)',
    ja: '言語（既定: HANAMARU_LANG、course.yaml、システムの順）',
  },
  json: { en: 'print JSON', ja: 'JSON で出力する' },
  out: { value: 'DIR', en: 'where the grades are (default: grades)', ja: '成績のフォルダー（既定: grades）' },
  only: { value: 'ID,ID', en: 'grade just these exercises', ja: '指定した演習だけを採点する' },
  roster: { value: 'FILE', en: "a class list, or the LMS's grade sheet", ja: '名簿、または LMS の成績表' },
  column: { value: 'NAME', en: "the grade sheet's column to fill in", ja: '成績表の中の、成績を書き込む列' },
  as: {
    value: 'KIND',
    en: 'what PATH is: student, class or sections (default: recognised)',
    ja: 'PATH の種類。student、class、sections のどれか（既定: 自動で判別）',
  },
  merge: {
    en: 'add to grades that look like another class or course',
    ja: '別のクラスやコースに見える成績にも追加する',
  },
  renamed: {
    en: 'students whose names have changed are the same people',
    ja: '名前が変わった学生を、同じ人として扱う',
  },
  through: { value: 'ASSIGNMENT', en: 'leave out the later assignments', ja: 'これより後の課題を含めない' },
  jobs: { value: 'N', en: 'how many students to grade at once', ja: '同時に採点する学生の数' },
  help: { en: 'print this help', ja: 'このヘルプを表示する' },
  version: { en: 'print the version', ja: 'バージョンを表示する' },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const COMMON_OPTIONS: OptionName[] = ['course', 'lang', 'help', 'version'];

interface Command extends Catalogue<string> {
  /** One that ends in `?` may be left out. */
  operands: readonly string[];
  /** Besides the common ones. */
  options?: readonly OptionName[];
}

const TABLE = {
  check: {
    operands: ['id?', 'path?'],
    options: ['json'],
    en: 'check an exercise or an assignment, or see your progress',
    ja: '演習や課題を確かめる、または進み具合を見る',
  },
  show: { operands: ['id?'], en: 'read the lesson and the task', ja: '解説と課題を読む' },
  hint: { operands: ['id?'], en: 'get the next hint', ja: '次のヒントを見る' },
  try: {
    operands: ['id?', 'input?'],
    en: 'run your code on one input, and see its variables',
    ja: 'コードを 1 つの入力で実行し、変数の値を見る',
  },
  watch: { operands: ['id?'], en: 'check on every save', ja: '保存するたびに確かめる' },
  handin: {
    operands: ['assignment?'],
    en: 'check an assignment, and zip it for handing in',
    ja: '課題を確かめ、提出用の zip を作る',
  },
  grade: {
    operands: ['assignment?', 'path'],
    options: ['json', 'out', 'only', 'roster', 'column', 'as', 'merge', 'renamed', 'jobs'],
    en: "grade a student's folder, a class's folder or an LMS's zip",
    ja: '学生やクラスのフォルダー、LMS の zip を採点する',
  },
  regrade: {
    operands: ['assignment?'],
    options: ['json', 'out', 'only', 'roster', 'column', 'merge', 'renamed', 'jobs'],
    en: 'grade the stored work again, and list the changes',
    ja: '保存済みの提出物を採点し直し、変わった点数を示す',
  },
  replay: {
    operands: ['student', 'id'],
    options: ['json', 'out'],
    en: "run one student's exercise again, with the hidden cases",
    ja: '学生 1 人の演習を、非公開ケースも含めて再実行する',
  },
  verify: {
    operands: ['id?'],
    options: ['json'],
    en: 'prove that the course is sound',
    ja: 'コースの妥当性を検証する',
  },
  new: {
    operands: ['id', 'shape?'],
    en: 'add an exercise, from the template of a shape',
    ja: 'ひな形から演習を追加する',
  },
  release: {
    operands: ['dir'],
    options: ['through'],
    en: "write the students' edition",
    ja: '学生用の配布版を書き出す',
  },
  gradescope: {
    operands: ['assignment?', 'zip?'],
    en: 'write an autograder zip for Gradescope',
    ja: 'Gradescope 用の自動採点 zip を書き出す',
  },
  init: { operands: ['dir'], en: 'start a new course', ja: '新しいコースを作る' },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;
export const COMMANDS: Record<CommandName, Command> = TABLE;

/** A command's operands, by name. */
export type Operands<Name extends CommandName> = {
  [Operand in (typeof TABLE)[Name]['operands'][number] as Operand extends `${infer Bare}?`
    ? Bare
    : Operand]: Operand extends `${string}?` ? string | undefined : string;
};

export const isOptional = (operand: string): boolean => operand.endsWith('?');
export const bareName = (operand: string): string => operand.replace('?', '');

export const isCommand = (name: string | undefined): name is CommandName =>
  name !== undefined && Object.hasOwn(COMMANDS, name);

export const valueNameOf = (name: OptionName): string | undefined => (OPTIONS[name] as Option).value;

export function usageOf(name: CommandName): string {
  const shown = (operand: string): string => (isOptional(operand) ? `[${bareName(operand)}]` : operand).toUpperCase();
  return [name, ...COMMANDS[name].operands.map(shown)].join(' ');
}
