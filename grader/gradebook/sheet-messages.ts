const en = {
  at: (file: string, row: number | undefined, text: string) => `${file}${row ? `, row ${row}` : ''}: ${text}`,
  notCsv: 'This is a workbook. Save it as CSV, and give that file.',
  unknownEncoding: 'Its names cannot be read for certain. Save it again as "CSV UTF-8".',
  badQuotes: 'A quotation mark is out of place or never closed.',
  noRosterHeader: 'No header row was found. Add one above the students, such as: id,name',
  emptyRoster: 'There are no students below the header.',
  sameId: (id: string, row: number) => `The id "${id}" belongs to someone else in row ${row}.`,
  nobodyMatches: (student: string, member: string) =>
    `None of the students who handed in work is on this roster. The work has ids such as "${student}", and the roster has "${member}".`,
  notAGradeSheet: '--column was given, but this is neither a Canvas gradebook nor a Moodle worksheet.',
  noPointsPossible: 'This Canvas gradebook has no "Points Possible" row. Export it again.',
  badMaximum: (cell: string) => `The maximum grade is "${cell}". It must be a number above 0, such as 100 or 1000.00.`,
  whichColumn: (headings: string[]) =>
    `Which column takes the grades? Name one of these with --column:${headings.map((each) => `\n  ${each}`).join('')}`,
  noAdjustmentsHeader: 'The header row must be: student,exercise,override,penalty,reason',
  overrideOrPenalty: 'Fill in either override or penalty. For both, use two rows.',
  badTarget: (cell: string) => `"${cell}" is not an exercise. Write an exercise's id, or total.`,
  badAmount: (cell: string, most: number) => `"${cell}" must be a number from 0 to ${most}, such as 2 or 2.5.`,
  whichStudent: (typed: string, near: string) =>
    `"${typed}" does not name exactly one student.${near && ` Did you mean: ${near}?`}`,
  twoOverrides: 'An earlier row already overrides this score. Keep one of them.',
};

export type SheetMessages = typeof en;

const ja: SheetMessages = {
  at: (file, row, text) => `${file}${row ? ` の ${row} 行目` : ''}: ${text}`,
  notCsv: 'ブック形式は読めません。CSV として保存し、そのファイルを指定してください。',
  unknownEncoding: '文字コードを判別できず、名前を正しく読めません。「CSV UTF-8」形式で保存し直してください。',
  badQuotes: '引用符（"）の位置が正しくないか、閉じられていません。',
  noRosterHeader: '見出しの行が見つかりません。学生の上に「学籍番号,氏名」のような行を加えてください。',
  emptyRoster: '見出しの下に学生がいません。',
  sameId: (id, row) => `ID「${id}」は、${row} 行目で別の学生に使われています。`,
  nobodyMatches: (student, member) =>
    `提出した学生が、この名簿に 1 人も載っていません。提出物の ID は「${student}」など、名簿の ID は「${member}」などです。`,
  notAGradeSheet: '--column が指定されていますが、Canvas の成績表でも Moodle の評定ワークシートでもありません。',
  noPointsPossible: 'この Canvas の成績表には「Points Possible」の行がありません。書き出し直してください。',
  badMaximum: (cell) => `満点が「${cell}」になっています。100 や 1000.00 のような正の数が必要です。`,
  whichColumn: (headings) =>
    `成績を書き込む列を、次の中から --column で指定してください。${headings.map((each) => `\n  ${each}`).join('')}`,
  noAdjustmentsHeader: '見出しの行は student,exercise,override,penalty,reason としてください。',
  overrideOrPenalty: 'override と penalty のどちらか一方に記入してください。両方必要なら 2 行に分けます。',
  badTarget: (cell) => `「${cell}」という演習はありません。演習の ID か total を書いてください。`,
  badAmount: (cell, most) => `「${cell}」は、2 や 2.5 のような 0 以上 ${most} 以下の数にしてください。`,
  whichStudent: (typed, near) => `「${typed}」では学生を 1 人に特定できません。${near && `候補: ${near}`}`,
  twoOverrides: 'この点数は前の行ですでに上書きされています。どちらか一方を残してください。',
};

export const sheetMessages = { en, ja };
