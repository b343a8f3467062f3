const commandLines = (commands: string[]): string => commands.map((command) => `\n  ${command}`).join('');

const en = {
  outIsPublic: 'Grades cannot go inside exercises/, which students receive. Choose another --out.',
  unreadableResults: (file: string, cause: string) =>
    `${file} cannot be read as hanamaru's grades (${cause}). Nothing was changed. Restore it, or choose another --out.`,
  damagedRecord: (id: string) =>
    `results.json is damaged in the record of ${id}. Nothing was changed. Restore it, or choose another --out.`,
  newerResults: (file: string) => `${file} was written by a newer hanamaru. Nothing was changed. Update to use it.`,
  inTheWay: (file: string) =>
    `${file} is not from an earlier run here, and would be overwritten. Move it, or choose another --out.`,
  isOpen: (file: string) => `${file} is open in another program. Close it, and run this again. Nothing was changed.`,
  rosterInTheWay: (file: string) => `The roster ${file} would be overwritten. Copy it elsewhere, and give the copy.`,
  lostLock: (dir: string) =>
    `Another run took over ${dir} while this one was paused. Nothing was changed. Run this again.`,
  noGrades: (out: string) => `There are no grades in ${out}. Run grade first, or give its assignment or its --out.`,
  nothingToReplay: (student: string, id: string) =>
    `No code of ${student}'s was run for ${id}, so there is nothing to replay.`,

  holdsAssignment: (out: string, id: string) =>
    `${out} holds the grades of ${id}. Name that assignment in the command, with the folder above as --out.`,
  otherCourse: (out: string, course: string) =>
    `${out} holds grades for another course (${course}). Choose another --out, or add --merge if it is the same course.`,
  otherClass: (out: string, count: number, names: string) =>
    `${out} seems to hold another class's grades: none of these ${count} students (${names}) is in it. Choose another --out, or add --merge if they belong together.`,
  sameNumbers: (out: string, command: string) =>
    `These students have numbers and no names, and most of their answers differ from those under the same numbers in ${out}. Nothing was changed. For another class, choose another --out.\n\nIf the same students have handed in again:\n  ${command}`,
  otherName: (out: string, id: string, before: string, now: string, commands: { renamed: string; merge: string }) =>
    `${id} is ${before} in ${out}, and ${now} in this run. Nothing was changed. For another class, choose another --out.\n\nIf it is one person under a new name:\n  ${commands.renamed}\n\nIf they are two people in one class:\n  ${commands.merge}`,
  earlierAdjustments: (from: string, to: string, command: string) =>
    `Some of these exercises were graded before with no assignment, and ${from} adjusts those grades. Nothing was changed. Copy the rows that belong to this assignment into ${to}, and run:\n  ${command}`,
  columnTaken: (heading: string, assignment: string) =>
    `"${heading}" took the grades of ${assignment}. Export a sheet that has this assignment's column, and name it with --column.`,

  notInAssignment: (exercise: string, assignment: string) =>
    `${exercise} is not one of the exercises of ${assignment}.`,
  otherAssignment: (id: string, found: string, commands: string[], anyway: string) =>
    `Nobody handed in any exercise of ${id}: the files are for ${found}. Nothing was changed.${commands.length > 0 ? `\n\nIf this is another assignment's download:${commandLines(commands)}` : ''}\n\nIf it does belong to ${id}:\n  ${anyway}`,
  holdsOthers: (out: string, ids: string) => `${out} also holds grades for ${ids}.`,
  nobodyHandedIn: (ids: string) => `Nobody handed in ${ids}.`,
  whichCount: 'Which exercises does the upload count? None is written until you say.',
  orApart: 'To upload only some of them, grade their download with --only and another --out.',
  ifAssignment: (id: string) => `If this is ${id}:`,
  ifOnly: (ids: string) => `If it counts only ${ids}:`,
  ifAll: (ids: string) => `If it counts all of ${ids}:`,

  noAdjustmentsHeader: (file: string, headings: string) => `${file}: The header row must be: ${headings}`,
  overrideOrPenalty: 'Fill in either override or penalty. For both, use two rows.',
  emptyAdjustment: 'This row changes nothing. Fill in override, penalty, bonus, due or comment.',
  badTarget: (cell: string, choices: string) => `"${cell}" is not an exercise here. Write one of: ${choices}`,
  badAmount: (cell: string, most: number) => `"${cell}" must be a number from 0 to ${most}, such as 2 or 2.5.`,
  badDue: (cell: string) => `"${cell}" is not one certain time. Write it as 2027-01-12T23:59.`,
  noDeadlineToExtend: 'There is no deadline to extend. Give the assignment a "due" in exercises/course.yaml.',
  dueIsForAll: 'A deadline is for the whole assignment. Put it in a row for total.',
  whichStudent: (typed: string, near: string) =>
    `"${typed}" does not name exactly one student.${near && ` Did you mean: ${near}?`}`,
  twoOverrides: 'An earlier row already overrides this score. Keep one of them.',
  twoDeadlines: 'An earlier row gives this student another deadline. Keep one of them.',
};

export type GradebookMessages = typeof en;

const ja: GradebookMessages = {
  outIsPublic: 'exercises/ は学生に配布されるため、成績は置けません。別の --out を指定してください。',
  unreadableResults: (file, cause) =>
    `${file} を hanamaru の成績として読めません（${cause}）。何も変更していません。ファイルを元に戻すか、別の --out を指定してください。`,
  damagedRecord: (id) =>
    `results.json の ${id} の記録が壊れています。何も変更していません。ファイルを元に戻すか、別の --out を指定してください。`,
  newerResults: (file) =>
    `${file} は新しい版の hanamaru で書かれています。何も変更していません。hanamaru を更新してください。`,
  inTheWay: (file) =>
    `${file} は以前の採点で作ったものではないため、上書きできません。移動するか、別の --out を指定してください。`,
  isOpen: (file) =>
    `${file} がほかのプログラムで開かれています。閉じてから、もう一度実行してください。何も変更していません。`,
  rosterInTheWay: (file) => `名簿 ${file} が上書きされてしまいます。別の場所にコピーして、そちらを指定してください。`,
  lostLock: (dir) =>
    `中断している間に、別の採点が ${dir} を使い始めました。何も変更していません。もう一度実行してください。`,
  noGrades: (out) =>
    `${out} に成績がありません。先に grade を実行するか、そのときの課題名や --out を指定してください。`,
  nothingToReplay: (student, id) => `${student} の ${id} では実行したコードがないため、再実行できません。`,

  holdsAssignment: (out, id) =>
    `${out} には課題 ${id} の成績があります。コマンドでその課題名を指定し、--out には 1 つ上のフォルダーを指定してください。`,
  otherCourse: (out, course) =>
    `${out} には別のコース（${course}）の成績があります。別の --out を指定するか、同じコースなら --merge を付けてください。`,
  otherClass: (out, count, names) =>
    `${out} には別のクラスの成績があるようです。今回の ${count} 人（${names}）は 1 人も載っていません。別の --out を指定するか、同じクラスなら --merge を付けてください。`,
  sameNumbers: (out, command) =>
    `今回の学生には番号だけで名前がなく、解答の多くが ${out} の同じ番号の解答と違います。何も変更していません。別のクラスなら、別の --out を指定してください。\n\n同じ学生の再提出の場合:\n  ${command}`,
  otherName: (out, id, before, now, commands) =>
    `${id} は、${out} では ${before}、今回は ${now} です。何も変更していません。別のクラスなら、別の --out を指定してください。\n\n同じ人の名前が変わった場合:\n  ${commands.renamed}\n\n同じクラスの別の人の場合:\n  ${commands.merge}`,
  earlierAdjustments: (from, to, command) =>
    `この課題の演習には、課題名なしで採点した成績があり、${from} で調整されています。何も変更していません。この課題に当たる行を ${to} にコピーしてから、次を実行してください。\n  ${command}`,
  columnTaken: (heading, assignment) =>
    `「${heading}」は ${assignment} の成績を入れた列です。この課題の列がある成績表を書き出し、--column で列を指定してください。`,

  notInAssignment: (exercise, assignment) => `${exercise} は課題 ${assignment} の演習ではありません。`,
  otherAssignment: (id, found, commands, anyway) =>
    `${id} の演習を提出した人がいません。提出されているのは ${found} です。何も変更していません。${commands.length > 0 ? `\n\n別の課題の提出物の場合:${commandLines(commands)}` : ''}\n\n${id} の提出物で間違いない場合:\n  ${anyway}`,
  holdsOthers: (out, ids) => `${out} には ${ids} の成績もあります。`,
  nobodyHandedIn: (ids) => `${ids} は誰も提出していません。`,
  whichCount: 'アップロードする点数に含める演習を指定してください。それまでアップロード用のファイルは作りません。',
  orApart: '一部だけをアップロードするには、その提出物を --only と別の --out を付けて採点してください。',
  ifAssignment: (id) => `課題 ${id} の場合:`,
  ifOnly: (ids) => `${ids} だけを含める場合:`,
  ifAll: (ids) => `${ids} をすべて含める場合:`,

  noAdjustmentsHeader: (file, headings) => `${file}: 見出しの行は ${headings} としてください。`,
  overrideOrPenalty: 'override と penalty のどちらか一方に記入してください。両方必要なら 2 行に分けます。',
  emptyAdjustment:
    'この行には何も指定されていません。override、penalty、bonus、due、comment のどれかに記入してください。',
  badTarget: (cell, choices) => `「${cell}」はここでは演習として使えません。次のどれかを書いてください: ${choices}`,
  badAmount: (cell, most) => `「${cell}」は、2 や 2.5 のような 0 以上 ${most} 以下の数にしてください。`,
  badDue: (cell) => `「${cell}」では日時を 1 つに決められません。2027-01-12T23:59 のように書いてください。`,
  noDeadlineToExtend: '延長する期限がありません。exercises/course.yaml で課題に「due」を書いてください。',
  dueIsForAll: '期限は課題全体に対するものです。total の行に書いてください。',
  whichStudent: (typed, near) => `「${typed}」では学生を 1 人に特定できません。${near && `候補: ${near}`}`,
  twoOverrides: 'この点数は前の行ですでに上書きされています。どちらか一方を残してください。',
  twoDeadlines: 'この学生には、前の行で別の期限が指定されています。どちらか一方を残してください。',
};

export const gradebookMessages = { en, ja };
