import { counted } from '../../base/language.ts';
import type { ConcernKind } from '../../gradebook/concerns.ts';
import type { State } from '../../gradebook/results.ts';

const students = (count: number): string => counted(count, 'student');

const en = {
  layout: {
    student: "one student's folder",
    folders: 'a folder of students',
    files: 'files named after their students',
  } as Record<string, string>,
  downloadFrom: (lms: string) => `a ${lms} download`,
  state: {
    graded: 'graded',
    ungraded: 'ungraded',
    unfinished: 'unfinished',
    'no-work': 'no work found',
    'not-submitted': 'not submitted',
  } as Record<State, string>,
  concern: {
    ungraded: 'Could not be graded, so the score is left blank',
    'not-graded-yet': 'Not yet graded on some exercises: grade their work again',
    'unread-part': 'Part of the latest hand-in could not be read, and the rest was graded',
    unfinished: 'Not uploaded until these points are in adjustments.csv',
    'outside-work': 'Not graded, since they lie beside the work folder and not in it',
    'no-work': 'Handed in nothing that is named after an exercise',
    'unmatched-files': 'Some exercises are missing, and these files match none',
    'several-files': 'Several files could be the answer; these were graded',
    stale: 'Graded before the exercise was changed',
    link: 'The folder is a link',
    'not-on-roster': 'Not on the roster',
    'not-submitted': 'Handed in nothing',
    'other-name': 'Also goes by another name: make sure that it is one person',
    'unreadable-time': 'The time of handing in cannot be read, so lateness costs nothing',
    late: 'Late, and no points were taken here',
    'late-charged': 'Late, and points were taken',
    unsafe: 'Refused: not an ordinary file, or a path that leaves the zip',
    'no-owner': 'Belongs to no student, and was not graded',
    'earlier-attempt': 'From an earlier attempt, and not graded',
  } as Record<ConcernKind, string>,
  students,
  late: 'late',
  byHand: 'graded by hand',
  total: 'total',
  before: (score: string) => `raw ${score}`,
  andMore: (count: number) => `and ${count} more`,

  grading: (path: string, layout: string, count: number) => `Grading ${path}: ${layout}, ${students(count)}.`,
  regrading: (count: number) => `Grading the stored work of ${students(count)} again.`,
  waiting: 'Another run is using these grades. Waiting for it to finish…',
  averages: (count: number, mean: string, median: string, max: string) =>
    `${students(count)}: mean ${mean}, median ${median}, out of ${max}.`,
  commonMistakes: 'Commonest mistakes',
  changed: 'Changed since the last run',
  nothingChanged: 'No earlier score changed.',
  added: 'New since the last run',
  carried: 'Carried over from earlier runs',
  absent: 'students not in this run',
  skipped: 'exercises not in this run',
  retired: (ids: string) => `Kept, but no longer counted: ${ids}`,
  faultKept: 'Some work could not be graded this time, so its earlier grade stands',
  trialReplaced: (path: string) => `This replaces the trial run over ${path}.`,
  trialDiverted: (out: string) => `This is a trial, so it goes to ${out} and leaves the class's grades alone.`,
  uploadRemoved: 'The earlier file to upload was out of date, and is gone. --roster writes it again.',
  keptEdits: (files: string) =>
    `Kept under a new name, so that no edit by hand is lost: ${files}. Such edits change no grade: put them in adjustments.csv.`,
  dependents: 'Later assignments import from this one. To grade them with the new files, run:',
  twins: 'Possibly one person, in two rows of the term',
  twinsAdvice:
    'Regrade with a roster that has student numbers or logins. If a name has changed, regrade the earlier assignment with the new roster and --renamed.',
  unidentified: (count: number) =>
    `${count} of the term's rows have neither a name nor a lasting id, so the scores that may be theirs are left blank. Once names are shown, grade a new download into an empty folder of that assignment.`,
  excused: 'excused',
  sheetUnused: 'The grade sheet is in the download. For a file to upload, grade it again without --roster.',
  notIgnored: (file: string) =>
    `${file} is yours, so it was left alone. Make sure that it keeps the grades out of git.`,
  written: (out: string) => `Written to ${out}`,
  forReport: 'the class at a glance, for staff only',
  forGrades: 'every score, for a spreadsheet',
  forFeedback: 'a page for each student',
  forUpload: (heading: string, filled: number, untouched: number, max: string) =>
    `to upload: "${heading}" scaled from ${max} points, ${filled} filled in and ${untouched} left as they were`,
  forFeedbackZip: "to upload: every student's feedback",
  forOverview: 'the term so far, and who is falling behind',
  forTerm: "each assignment's score, for a spreadsheet",
  giveYourPoints: (file: string, row: string) =>
    `Some totals wait for your points. Add rows such as "${row}" to ${file}, then run:`,
  toUpload: (lms: string) => `Back to ${lms}`,
  needsSheet: (lms: string) =>
    `For a file of grades to upload, export the grade sheet from ${lms} and give it with --roster.`,

  recorded: (score: string, max: string, date: string) => `Recorded: ${score} of ${max}, graded on ${date}.`,
  replayedSame: 'The replay gives the same score.',
  replayedOther: (score: string, max: string) =>
    `The replay gives ${score} of ${max}. The grade is unchanged: run regrade, or adjust it.`,
  exerciseChanged: 'The exercise has been changed since then.',
  adjustedTo: (score: string) => `An adjustment makes it ${score}.`,
};

export type GradeMessages = typeof en;

const ja: GradeMessages = {
  layout: {
    student: '学生 1 人のフォルダー',
    folders: '学生ごとのフォルダー',
    files: '学生の名前が付いたファイル',
  },
  downloadFrom: (lms) => `${lms} の提出物`,
  state: {
    graded: '採点済み',
    ungraded: '未採点',
    unfinished: '教員の採点待ち',
    'no-work': '解答ファイルなし',
    'not-submitted': '未提出',
  },
  concern: {
    ungraded: '採点できなかったため、点数は空欄です',
    'not-graded-yet': 'まだ採点していない演習があります。提出物をもう一度採点してください',
    'unread-part': '最新の提出物の一部を読み込めず、残りで採点しました',
    unfinished: '次の点数を adjustments.csv に記入するまで、アップロードされません',
    'outside-work': 'work フォルダーの外にあるため、採点していません',
    'no-work': '提出はありますが、演習名の付いたファイルがありません',
    'unmatched-files': '未解答の演習があり、どの演習にも対応しないファイルもあります',
    'several-files': '解答の候補が複数あり、次のファイルを採点しました',
    stale: '演習を変更する前に採点した成績です',
    link: 'フォルダーがリンクになっています',
    'not-on-roster': '名簿に載っていません',
    'not-submitted': '提出がありません',
    'other-name': '別の名前でも現れます。同じ人かどうか確かめてください',
    'unreadable-time': '提出日時を読み取れないため、遅延の減点はしていません',
    late: '期限後の提出です（ここでは減点していません）',
    'late-charged': '期限後の提出のため、減点しました',
    unsafe: '通常のファイルでないか、zip の外を指すため、読み込んでいません',
    'no-owner': 'どの学生のものか分からず、採点していません',
    'earlier-attempt': '再提出される前のものなので、採点していません',
  },
  students: (count) => `${count} 人`,
  late: '遅延',
  byHand: '教員が採点',
  total: '合計',
  before: (score) => `素点 ${score}`,
  andMore: (count) => `ほか ${count} 件`,

  grading: (path, layout, count) => `${path} を採点します（${layout}、${count} 人）。`,
  regrading: (count) => `保存されている ${count} 人の提出物を採点し直します。`,
  waiting: '別の採点がこの成績を使っています。終わるのを待っています…',
  averages: (count, mean, median, max) => `${count} 人、${max} 点満点で平均 ${mean} 点、中央値 ${median} 点です。`,
  commonMistakes: '多かった間違い',
  changed: '前回から変わった点数',
  nothingChanged: '前回から変わった点数はありません。',
  added: '今回初めて提出があった学生',
  carried: '以前の採点から引き継いだ成績',
  absent: '今回の対象外の学生',
  skipped: '今回の対象外の演習',
  retired: (ids) => `対象から外れた演習の成績は、記録だけ残して合計から除きました: ${ids}`,
  faultKept: '今回は採点できなかったため、以前の成績を残しています',
  trialReplaced: (path) => `${path} の試し採点の結果を置き換えます。`,
  trialDiverted: (out) => `試し採点なので、クラスの成績には触れず、${out} に書き出します。`,
  uploadRemoved: '以前のアップロード用のファイルは、古くなったため削除しました。--roster を付けると作り直せます。',
  keptEdits: (files) =>
    `手で編集した内容が消えないよう、別の名前で残しました: ${files}。そのような編集は成績に反映されません。adjustments.csv に記入してください。`,
  dependents:
    '後の課題が、この課題のファイルを import しています。新しいファイルで採点し直すには、次を実行してください。',
  twins: '学期の成績で 2 行に分かれていますが、同じ人かもしれません',
  twinsAdvice:
    '学籍番号かログイン名のある名簿を付けて regrade を実行してください。名前が変わった場合は、以前の課題を新しい名簿と --renamed で採点し直します。',
  unidentified: (count) =>
    `学期の成績のうち ${count} 行には名前も学籍番号もないため、該当しうる点数は空欄にしています。名前が公開されたら、その課題のフォルダーを空にして、ダウンロードし直した提出物を採点してください。`,
  excused: '免除',
  sheetUnused:
    '成績表は提出物の中に入っています。アップロード用のファイルを作るには、--roster を付けずに採点し直してください。',
  notIgnored: (file) => `既存の ${file} は変更していません。成績が git に入らない設定になっているか確かめてください。`,
  written: (out) => `${out} に書き出しました`,
  forReport: 'クラス全体のレポート（教員用）',
  forGrades: '表計算ソフト用の成績一覧',
  forFeedback: '学生ごとのフィードバック',
  forUpload: (heading, filled, untouched, max) =>
    `アップロード用。${max} 点満点から換算して「${heading}」に ${filled} 人分を記入（${untouched} 人分は元のまま）`,
  forFeedbackZip: 'アップロード用。全員分のフィードバック',
  forOverview: '学期全体の成績と、遅れている学生',
  forTerm: '表計算ソフト用の、課題ごとの点数',
  giveYourPoints: (file, row) =>
    `教員の採点を待っている学生がいます。${file} に「${row}」のような行を足してから、次を実行してください。`,
  toUpload: (lms) => `${lms} への返却`,
  needsSheet: (lms) => `アップロード用の成績を作るには、${lms} から成績表を書き出し、--roster で指定してください。`,

  recorded: (score, max, date) => `記録されている点数は ${max} 点中 ${score} 点です（${date} に採点）。`,
  replayedSame: '再実行でも同じ点数になりました。',
  replayedOther: (score, max) =>
    `再実行では ${max} 点中 ${score} 点になりました。成績は変えていません。regrade を実行するか、点数を調整してください。`,
  exerciseChanged: 'この演習は、採点の後に変更されています。',
  adjustedTo: (score) => `調整後の点数は ${score} 点です。`,
};

export const gradeMessages = { en, ja };
