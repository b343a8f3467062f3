import type { Status } from '../../judge/verdict.ts';
import type { LimitName } from '../../submission/limits.ts';
import type { Trouble } from '../../submission/trouble.ts';

const en = {
  status: {
    passed: 'passed',
    failed: 'failed',
    error: 'error',
    timeout: 'timeout',
    missing: 'missing',
    ungraded: 'ungraded',
  } as Record<Status, string>,
  casesPassed: (passed: number, total: number) => `${passed} of ${total} cases passed`,
  hiddenPassed: (passed: number, total: number) => `Hidden cases: ${passed} of ${total} passed.`,
  withReference: (ids: string, passed: number, total: number) =>
    `One slip is paid for once. With a right ${ids} in place of yours, ${passed} of ${total} cases pass, and that is your score.`,
  onlyHiddenFail: 'Every visible case passes, but the code must work for any valid input.',
  noFile: 'No file was found for this exercise.',
  untouched: (file: string) => `${file} is still the starter.`,
  fileUsed: (file: string) => `The file graded was ${file}.`,
  otherFiles: (files: string) => `Also found, and not graded: ${files}.`,
  notReached: (count: number) => `The other ${count} cases were not run.`,
  couldNotGrade: (path: string, cause: string) =>
    `This could not be graded, and has no score yet. ${path && `${path}: `}${cause}`,
  overLimit: {
    sourceFileMB: (most) => `a source file is larger than ${most} MB`,
    sourceTotalMB: (most) => `the source files come to more than ${most} MB`,
    files: (most) => `there are more than ${most} files`,
    folderDepth: (most) => `folders are nested more than ${most} deep`,
    zipNesting: (most) => `zips are nested more than ${most} deep`,
    zipTotalMB: (most) => `the zips come to more than ${most} MB`,
    zipEntries: (most) => `the zip has more than ${most} entries`,
    tarTotalMB: (most) => `the tar unpacks to more than ${most} MB`,
  } as Record<LimitName, (most: number) => string>,
  trouble: {
    archive: 'only zip and tar archives are read',
    'text-entry': 'this was typed into the LMS, and is not a file',
    'not-kept': 'the grades hold no whole copy of it, so its download must be graded again',
  } as Record<NonNullable<Trouble['kind']>, string>,
  unreadable: (cause: string) => `it cannot be read (${cause})`,

  rightFields: (fields: string) => `These parts of your answer are right on every case: ${fields}. Look at the rest.`,
  threwOnLoad: (message: string) => `The file threw an error while it was loading: ${message}`,
  threw: (message: string) => `The code threw an error: ${message}`,
  smallestFailure: 'Smallest failing case',
  visibleCase: (number: number) => `Visible case ${number}`,
  hiddenCase: (number: number) => `Hidden case ${number}`,
  input: 'input',
  expected: 'expected',
  yours: 'yours',
  differs: 'differs',
  allowed: 'allowed error',
  prints: 'you printed',
  loadPrints: 'printed on load',
  shouldThrow: '(throws an error)',
  nothing: '(nothing)',
  at: (place: string, expected: string, got: string) => `${place} is ${got}, not ${expected}`,
  lengthAt: (place: string, expected: number, got: number) =>
    `${place} has ${got} items, not ${expected}: ${Math.abs(got - expected)} too ${got > expected ? 'many' : 'few'}`,
  missingKey: (place: string) => `${place} is missing`,
  extraKey: (place: string) => `${place} should not be there`,
  tokenAt: (line: number, expected: string, got: string) => `line ${line} has ${got} where ${expected} belongs`,
  extraToken: (line: number, got: string) => `line ${line} goes on with ${got} after the answer has ended`,
  missingToken: (expected: string) => `the output ends where ${expected} should come next`,
  legend: { data: 'data', given: 'the given line', right: 'the right line', yours: 'your line' },
};

export type FeedbackMessages = typeof en;

const ja: FeedbackMessages = {
  status: {
    passed: '合格',
    failed: '不合格',
    error: 'エラー',
    timeout: '時間切れ',
    missing: '未解答',
    ungraded: '未採点',
  },
  casesPassed: (passed, total) => `${total} ケース中 ${passed} ケースに合格`,
  hiddenPassed: (passed, total) => `非公開ケースは ${total} 件中 ${passed} 件に合格しました。`,
  withReference: (ids, passed, total) =>
    `同じ間違いで二重に減点はしません。${ids} を正しいものに置き換えると ${total} ケース中 ${passed} ケースに合格するので、その点数を付けています。`,
  onlyHiddenFail: '公開ケースにはすべて合格していますが、条件を満たすどんな入力でも正しく動く必要があります。',
  noFile: 'この演習のファイルが見つかりません。',
  untouched: (file) => `${file} はひな形のままです。`,
  fileUsed: (file) => `採点したファイルは ${file} です。`,
  otherFiles: (files) => `次のファイルも見つかりましたが、採点していません: ${files}`,
  notReached: (count) => `残りの ${count} ケースは実行していません。`,
  couldNotGrade: (path, cause) => `採点できなかったため、まだ点数は付いていません。${path && `${path}: `}${cause}`,
  overLimit: {
    sourceFileMB: (most) => `ソースファイルが ${most} MB を超えています`,
    sourceTotalMB: (most) => `ソースファイルの合計が ${most} MB を超えています`,
    files: (most) => `ファイルが ${most} 個を超えています`,
    folderDepth: (most) => `フォルダーの階層が ${most} 段を超えています`,
    zipNesting: (most) => `zip の入れ子が ${most} 段を超えています`,
    zipTotalMB: (most) => `zip の合計が ${most} MB を超えています`,
    zipEntries: (most) => `zip の中の項目が ${most} 個を超えています`,
    tarTotalMB: (most) => `tar を展開すると ${most} MB を超えます`,
  },
  trouble: {
    archive: '読み込める圧縮形式は zip と tar だけです',
    'text-entry': 'ファイルではなく、LMS に直接入力されたテキストです',
    'not-kept': '成績に完全な写しが残っていないため、提出物から採点し直す必要があります',
  },
  unreadable: (cause) => `読み込めません（${cause}）`,

  rightFields: (fields) => `答えのうち ${fields} は、どのケースでも合っています。残りの部分を見直しましょう。`,
  threwOnLoad: (message) => `ファイルの読み込み中に例外が発生しました: ${message}`,
  threw: (message) => `実行中に例外が発生しました: ${message}`,
  smallestFailure: '失敗したケースのうち最も小さいもの',
  visibleCase: (number) => `公開ケース ${number}`,
  hiddenCase: (number) => `非公開ケース ${number}`,
  input: '入力',
  expected: '正解',
  yours: 'あなたの答え',
  differs: '違い',
  allowed: '許容誤差',
  prints: 'あなたのログ',
  loadPrints: '読み込み時のログ',
  shouldThrow: '（例外を投げる）',
  nothing: '（なし）',
  at: (place, expected, got) => `${place} は ${expected} のはずですが、${got} になっています`,
  lengthAt: (place, expected, got) =>
    `${place} の要素は ${expected} 個のはずですが、${got} 個あります（${Math.abs(got - expected)} 個${got > expected ? '多い' : '少ない'}）`,
  missingKey: (place) => `${place} がありません`,
  extraKey: (place) => `${place} は余分です`,
  tokenAt: (line, expected, got) => `${line} 行目で、${expected} のはずの位置に ${got} があります`,
  extraToken: (line, got) => `答えが終わった後の ${line} 行目に、余分な ${got} があります`,
  missingToken: (expected) => `${expected} が続くはずのところで、出力が終わっています`,
  legend: { data: 'データ', given: '与えられた線', right: '正解の線', yours: 'あなたの線' },
};

export const feedbackMessages = { en, ja };
