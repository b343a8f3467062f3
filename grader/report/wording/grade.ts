import type { Layout } from '../../downloads/hand-in.ts';
import type { ConcernKind } from '../../gradebook/attention.ts';
import type { State } from '../../gradebook/results.ts';

const students = (count: number): string => `${count} student${count === 1 ? '' : 's'}`;

const en = {
  layout: {
    student: "one student's folder",
    folders: 'a folder of students',
    canvas: 'a Canvas download',
    moodle: 'a Moodle download',
    blackboard: 'a Blackboard download',
    manaba: 'a manaba download',
  } as Record<Layout, string>,
  state: {
    graded: 'graded',
    ungraded: 'ungraded',
    'no-work': 'no work found',
    'not-submitted': 'not submitted',
  } as Record<State, string>,
  concern: {
    ungraded: 'Could not be graded, so the score is left blank',
    'not-graded-yet': 'Not yet graded on some exercises: grade their work again',
    'no-work': 'Handed in nothing that is named after an exercise',
    'unmatched-files': 'Some exercises are missing, and these files match none',
    'several-files': 'Several files could be the answer; these were graded',
    stale: 'Graded before the exercise was changed',
    link: 'The folder is a link',
    'not-on-roster': 'Not on the roster',
    'not-submitted': 'Handed in nothing',
    late: 'Marked late',
    unsafe: 'Refused: not an ordinary file, or a path that leaves the zip',
    'no-owner': 'Belongs to no student, and was not graded',
    'earlier-attempt': 'From an earlier attempt, and not graded',
  } as Record<ConcernKind, string>,
  students,
  late: 'late',
  total: 'total',
  before: (score: string) => `raw ${score}`,
  andMore: (count: number) => `and ${count} more`,

  grading: (path: string, layout: string, count: number) => `Grading ${path}: ${layout}, ${students(count)}.`,
  averages: (count: number, mean: string, median: string, max: string) =>
    `${students(count)}: mean ${mean}, median ${median}, out of ${max}.`,
  commonMistakes: 'Commonest mistakes',
  changed: 'Changed since the last run',
  nothingChanged: 'No earlier score changed.',
  carried: 'Carried over from earlier runs',
  absent: 'students not in this run',
  skipped: 'exercises not in this run',
  retired: (ids: string) => `No longer in the course, so kept but not counted: ${ids}`,
  faultKept: 'Some work could not be graded this time, so its earlier grade stands',
  trialReplaced: (path: string) => `This replaces the trial run over ${path}.`,
  trialDiverted: (out: string) => `This is a trial, so it goes to ${out} and leaves the class's grades alone.`,
  uploadRemoved: 'The earlier upload.csv was out of date and is gone. --roster writes it again.',
  notIgnored: (file: string) =>
    `${file} is yours, so it was left alone. Make sure that it keeps the grades out of git.`,
  written: (out: string) => `Written to ${out}`,
  forReport: 'the class at a glance, for staff only',
  forGrades: 'every score, for a spreadsheet',
  forFeedback: 'a page for each student',
  forUpload: (heading: string, filled: number, untouched: number, max: string) =>
    `to upload: "${heading}" scaled from ${max} points, ${filled} filled in and ${untouched} left as they were`,

  badJobs: (typed: string) => `--jobs must be a whole number from 1 up, not "${typed}".`,
  badAs: (typed: string) => `--as must be student or class, not "${typed}".`,
  columnNeedsRoster: '--column names a column of the sheet given with --roster.',
  outIsPublic: 'Grades cannot go inside exercises/, which students receive. Choose another --out.',
  inTheWay: (file: string) =>
    `${file} is not from an earlier run here, and would be overwritten. Move it, or choose another --out.`,
  rosterInTheWay: (file: string) => `The roster ${file} would be overwritten. Copy it elsewhere, and give the copy.`,
  otherCourse: (out: string, course: string) =>
    `${out} holds grades for another course (${course}). Choose another --out, or add --merge if it is the same course.`,
  otherClass: (out: string, count: number, names: string) =>
    `${out} seems to hold another class's grades: ${students(count)} would be new to it (${names}). Choose another --out, or add --merge if they belong together.`,

  noGrades: (out: string) => `There are no grades in ${out}. Run grade first, or give its --out.`,
  notRun: (student: string, id: string, status: string) =>
    `No code of ${student}'s was run for ${id} (${status}), so there is nothing to replay.`,
  recorded: (score: string, max: string, date: string) => `Recorded: ${score} of ${max}, graded on ${date}.`,
  replayedSame: 'The replay gives the same score.',
  replayedOther: (score: string, max: string) =>
    `The replay gives ${score} of ${max}. The grade is unchanged: run grade again, or adjust it.`,
  exerciseChanged: 'The exercise has been changed since then.',
  adjustedTo: (score: string) => `An adjustment makes it ${score}.`,
};

export type GradeMessages = typeof en;

const ja: GradeMessages = {
  layout: {
    student: '学生 1 人のフォルダー',
    folders: '学生ごとのフォルダー',
    canvas: 'Canvas の提出物',
    moodle: 'Moodle の提出物',
    blackboard: 'Blackboard の提出物',
    manaba: 'manaba の提出物',
  },
  state: { graded: '採点済み', ungraded: '未採点', 'no-work': '解答ファイルなし', 'not-submitted': '未提出' },
  concern: {
    ungraded: '採点できなかったため、点数は空欄です',
    'not-graded-yet': 'まだ採点していない演習があります。提出物をもう一度採点してください',
    'no-work': '提出はありますが、演習名の付いたファイルがありません',
    'unmatched-files': '未解答の演習があり、どの演習にも対応しないファイルもあります',
    'several-files': '解答の候補が複数あり、次のファイルを採点しました',
    stale: '演習を変更する前に採点した成績です',
    link: 'フォルダーがリンクになっています',
    'not-on-roster': '名簿に載っていません',
    'not-submitted': '提出がありません',
    late: '期限後の提出です',
    unsafe: '通常のファイルでないか、zip の外を指すため、読み込んでいません',
    'no-owner': 'どの学生のものか分からず、採点していません',
    'earlier-attempt': '再提出される前のものなので、採点していません',
  },
  students: (count) => `${count} 人`,
  late: '遅延',
  total: '合計',
  before: (score) => `素点 ${score}`,
  andMore: (count) => `ほか ${count} 件`,

  grading: (path, layout, count) => `${path} を採点します（${layout}、${count} 人）。`,
  averages: (count, mean, median, max) => `${count} 人、${max} 点満点で平均 ${mean} 点、中央値 ${median} 点です。`,
  commonMistakes: '多かった間違い',
  changed: '前回から変わった点数',
  nothingChanged: '前回から変わった点数はありません。',
  carried: '以前の採点から引き継いだ成績',
  absent: '今回の対象外の学生',
  skipped: '今回の対象外の演習',
  retired: (ids) => `コースからなくなった演習の成績は、記録だけ残して合計から除きました: ${ids}`,
  faultKept: '今回は採点できなかったため、以前の成績を残しています',
  trialReplaced: (path) => `${path} の試し採点の結果を置き換えます。`,
  trialDiverted: (out) => `試し採点なので、クラスの成績には触れず、${out} に書き出します。`,
  uploadRemoved: '古くなった upload.csv を削除しました。--roster を付けると作り直せます。',
  notIgnored: (file) => `既存の ${file} は変更していません。成績が git に入らない設定になっているか確かめてください。`,
  written: (out) => `${out} に書き出しました`,
  forReport: 'クラス全体のレポート（教員用）',
  forGrades: '表計算ソフト用の成績一覧',
  forFeedback: '学生ごとのフィードバック',
  forUpload: (heading, filled, untouched, max) =>
    `アップロード用。${max} 点満点から換算して「${heading}」に ${filled} 人分を記入（${untouched} 人分は元のまま）`,

  badJobs: (typed) => `--jobs には「${typed}」ではなく、1 以上の整数を指定してください。`,
  badAs: (typed) => `--as には「${typed}」ではなく、student か class を指定してください。`,
  columnNeedsRoster: '--column は、--roster で成績表を指定したときに使います。',
  outIsPublic: 'exercises/ は学生に配布されるため、成績は置けません。別の --out を指定してください。',
  inTheWay: (file) =>
    `${file} は以前の採点で作ったものではないため、上書きできません。移動するか、別の --out を指定してください。`,
  rosterInTheWay: (file) => `名簿 ${file} が上書きされてしまいます。別の場所にコピーして、そちらを指定してください。`,
  otherCourse: (out, course) =>
    `${out} には別のコース（${course}）の成績があります。別の --out を指定するか、同じコースなら --merge を付けてください。`,
  otherClass: (out, count, names) =>
    `${out} には別のクラスの成績があるようです。${count} 人（${names}）が載っていません。別の --out を指定するか、同じクラスなら --merge を付けてください。`,

  noGrades: (out) => `${out} に成績がありません。先に grade を実行するか、そのときの --out を指定してください。`,
  notRun: (student, id, status) => `${student} の ${id}（${status}）では実行したコードがないため、再実行できません。`,
  recorded: (score, max, date) => `記録されている点数は ${max} 点中 ${score} 点です（${date} に採点）。`,
  replayedSame: '再実行でも同じ点数になりました。',
  replayedOther: (score, max) =>
    `再実行では ${max} 点中 ${score} 点になりました。成績は変えていません。grade をやり直すか、点数を調整してください。`,
  exerciseChanged: 'この演習は、採点の後に変更されています。',
  adjustedTo: (score) => `調整後の点数は ${score} 点です。`,
};

export const gradeMessages = { en, ja };
