const en = {
  at: (file: string, row: number | undefined, text: string) => `${file}${row ? `, row ${row}` : ''}: ${text}`,
  unknownEncoding: 'Its names cannot be read for certain. Save it again as "CSV UTF-8".',
  otherWorkbook: 'This kind of workbook cannot be read. Save it as .xlsx or as CSV, and give that file.',
  badWorkbook: (cause: string) => `This cannot be read as a workbook (${cause}). Download it again.`,
  excelNumber: (cell: string) =>
    `Excel has turned an id into "${cell}", and its last digits are lost. Use the file as it was downloaded, or format that column as text before you save it.`,
  otherAssignment: (number: string, name: string, other: string) =>
    `Number ${number} is ${name} here, and ${other} in the download. Give the sheet of the same assignment as the download.`,
  badQuotes: 'A quotation mark is out of place or never closed.',
  noRosterHeader: 'No header row was found. Add one above the students, such as: id,name',
  emptyRoster: 'There are no students below the header.',
  sameId: (id: string, row: number) => `The id "${id}" belongs to someone else in row ${row}.`,
  nobodyMatches: (student: string, member: string) =>
    `None of the students who handed in work is on this roster. The work has ids such as "${student}", and the roster has "${member}".`,
  notAGradeSheet: "--column was given, but this is no LMS's grade sheet.",
  noPointsPossible: 'This Canvas gradebook has no "Points Possible" row. Export it again.',
  badMaximum: (cell: string) => `The maximum grade is "${cell}". It must be a number above 0, such as 100 or 1000.00.`,
  whichColumn: (headings: string[]) =>
    `Which column takes the grades? Name one of these with --column:${headings.map((each) => `\n  ${each}`).join('')}`,
};

export type SheetMessages = typeof en;

const ja: SheetMessages = {
  at: (file, row, text) => `${file}${row ? ` の ${row} 行目` : ''}: ${text}`,
  unknownEncoding: '文字コードを判別できず、名前を正しく読めません。「CSV UTF-8」形式で保存し直してください。',
  otherWorkbook: 'この形式のブックは読めません。.xlsx か CSV で保存し、そのファイルを指定してください。',
  badWorkbook: (cause) => `ブックとして読めません（${cause}）。ダウンロードし直してください。`,
  excelNumber: (cell) =>
    `Excel が ID を「${cell}」に変えたため、末尾の桁が失われています。ダウンロードしたままのファイルを使うか、その列の書式を「文字列」にしてから保存してください。`,
  otherAssignment: (number, name, other) =>
    `番号 ${number} は、この表では ${name}、提出物では ${other} です。提出物と同じ課題の表を指定してください。`,
  badQuotes: '引用符（"）の位置が正しくないか、閉じられていません。',
  noRosterHeader: '見出しの行が見つかりません。学生の上に「学籍番号,氏名」のような行を加えてください。',
  emptyRoster: '見出しの下に学生がいません。',
  sameId: (id, row) => `ID「${id}」は、${row} 行目で別の学生に使われています。`,
  nobodyMatches: (student, member) =>
    `提出した学生が、この名簿に 1 人も載っていません。提出物の ID は「${student}」など、名簿の ID は「${member}」などです。`,
  notAGradeSheet: '--column が指定されていますが、LMS の成績表ではありません。',
  noPointsPossible: 'この Canvas の成績表には「Points Possible」の行がありません。書き出し直してください。',
  badMaximum: (cell) => `満点が「${cell}」になっています。100 や 1000.00 のような正の数が必要です。`,
  whichColumn: (headings) =>
    `成績を書き込む列を、次の中から --column で指定してください。${headings.map((each) => `\n  ${each}`).join('')}`,
};

export const sheetMessages = { en, ja };
