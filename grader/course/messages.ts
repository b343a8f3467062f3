const en = {
  noCourse: (dir: string) =>
    `No course at ${dir}: it has no exercises/ folder. Go to the course, or pass --course DIR.`,
  noExercises: 'This course has no exercises yet.',
  twoSpecs: (id: string) => `exercises/ holds both ${id}.yaml and ${id}.yml. Remove one.`,
  unknownExercise: (typed: string, near: string) =>
    `There is no exercise "${typed}". Did you mean one of these? ${near}`,
  unknownAssignment: (typed: string, all: string) => `There is no assignment "${typed}". The course has: ${all}`,
  noAssignments: (typed: string) =>
    `There is no assignment "${typed}": exercises/course.yaml lists none under "assignments".`,
  badAssignmentId: (id: string) =>
    `"${id}" cannot name an assignment. Use letters, digits, - and _, as in week1, and a name that nothing else has.`,
  nameTaken: (name: string) => `"${name}" already names something else. Choose another name.`,
  badDue: (due: string) => `"${due}" is not a time with its zone. Write it as 2027-01-10T23:59+09:00.`,
  lateWithoutDue: 'Work can be late only if there is a deadline. Add "due", or remove "late".',
  cannotBuildOn: (id: string) =>
    `"${id}" is not an exercise in another file of this course. Write one's id, such as ex01.`,

  badYaml: (cause: string) =>
    `This is not valid YAML (${cause}). Check the indentation, and put text that holds [ ] { } or ": " in quotes.`,
  badAlias: 'An alias (*name) is undefined, holds itself or expands too far. Write the values out.',
  missingKey: (key: string) => `"${key}" is missing. Add it.`,
  misspeltKey: (key: string, near: string) => `Unknown key "${key}". Did you mean "${near}"?`,
  unknownKey: (key: string, known: string) => `Unknown key "${key}". Use one of: ${known}.`,
  blank: (due: string) => `This is blank. Give it a value (${due}), or remove the key.`,
  empty: 'This is empty. Fill it in.',
  wrongType: (due: string, found: string) => `Expected ${due}, found ${found}.`,
  oneOf: (values: string) => `Use one of: ${values}.`,
  tooSmall: (least: number, inclusive: boolean) => `Use a number ${inclusive ? 'of at least' : 'above'} ${least}.`,
  notAName: 'This is not a JavaScript name. Use letters, digits and _, starting with a letter.',
  mendColon: (mended: string) => `A key needs a plain colon and a space after it: write "${mended}".`,
  mendBoolean: 'Write true or false.',
  mendString: 'Put it in quotes.',
  mendCommas: 'Separate numbers with commas: [1, 2, 3].',
  mendNumber: 'Write a number in plain characters and without quotes, such as 1000, -1 or 1e-6.',
  foreignKey: (kind: string, key: string, marker: string, otherMarker: string) =>
    `${kind} has no "${key}". Remove it, or use "${otherMarker}" in place of "${marker}".`,
  notAType: (text: string) => `"${text}" is not a TypeScript type. Write one such as number[] or { m: number }.`,
  unknownType: (name: string, near: string) =>
    `There is no type "${name}". Did you mean "${near}"? To use a type of your own, declare it in "starter".`,
  mendDate: 'Write it as 2027-01-10, or as 2027-01-10T09:30:00Z.',
  notCode: (cause: string) => `This is not valid TypeScript (${cause}). Mend it here.`,
  notAFunction: (example: string) => `This is not a function. Write one such as "${example}".`,
  functionAsText:
    'Write a function as its source, in quotes: "x => x * x - 2". In a key, a template string can fill in numbers.',
  notAFunctionParam: (name: string) =>
    `${name} is not a function among "params". Give it a type such as "(x: number) => number".`,
  noScript: 'This case has no script. Add "run" to it, or to the spec.',
  measureFailed: (cause: string) => `The measure fails on a right answer (${cause}). Mend it, or the case.`,
  badFileName: 'This cannot name a work file. Use letters, digits, - and _, as in ex07.',
  notProvidable: (path: string) =>
    `There is no file ${path} inside exercises/. Put it there, and write its path from that folder.`,
  notInstalled: (name: string, command: string) =>
    `The package ${name} is not installed. In the course's folder, run: ${command}`,
  brokenPackage: (name: string, cause: string) => `The package ${name} cannot be compiled for the sandbox: ${cause}`,
  notForbiddable: (name: string, example: string) =>
    `${name} is not one of JavaScript's built-in functions. Write one such as ${example}.`,
  expectAndThrows: 'A case that throws has no value to expect. Remove "expect" or "throws".',
  badPlotPath: (path: string, roots: string) => `"${path}" must start with one of: ${roots}.`,

  brokenKey: (cause: string) => `The key file failed: ${cause}`,
  noDefaultExport: 'Nothing is exported. Write: export default { generate, methods, mistakes };',
  mistakeWithoutMessage: (id: string) => `The spec has no message for this mistake. Add "${id}" under its "mistakes".`,

  noSolutions: "This is the students' edition, which has no hidden cases. Run this in the instructor's course.",
};

export type SpecMessages = typeof en;

const ja: SpecMessages = {
  noCourse: (dir) =>
    `${dir} にはコース（exercises/ フォルダー）がありません。コースのフォルダーへ移動するか、--course DIR を指定してください。`,
  noExercises: 'このコースにはまだ演習がありません。',
  twoSpecs: (id) => `exercises/ に ${id}.yaml と ${id}.yml の両方があります。どちらかを削除してください。`,
  unknownExercise: (typed, near) => `演習「${typed}」はありません。次のどれかではありませんか: ${near}`,
  unknownAssignment: (typed, all) => `課題「${typed}」はありません。このコースの課題: ${all}`,
  noAssignments: (typed) => `課題「${typed}」はありません。exercises/course.yaml に「assignments」が書かれていません。`,
  badAssignmentId: (id) =>
    `「${id}」は課題の名前にできません。week1 のように文字・数字・-・_ を使い、ほかと重ならない名前にしてください。`,
  nameTaken: (name) => `「${name}」はほかで使われている名前です。別の名前にしてください。`,
  badDue: (due) => `「${due}」は時差の付いた日時ではありません。2027-01-10T23:59+09:00 のように書いてください。`,
  lateWithoutDue: '遅れを数えるには期限が必要です。「due」を書くか、「late」を削除してください。',
  cannotBuildOn: (id) =>
    `「${id}」は、このコースの別のファイルの演習ではありません。ex01 のような演習の ID を書いてください。`,

  badYaml: (cause) =>
    `YAML として読めません（${cause}）。字下げを確かめ、[ ] { } や ": " を含む文字列は引用符で囲んでください。`,
  badAlias: 'エイリアス（*名前）が未定義か、自分自身を含むか、展開すると大きすぎます。値をそのまま書いてください。',
  missingKey: (key) => `「${key}」がありません。追加してください。`,
  misspeltKey: (key, near) => `「${key}」というキーはありません。「${near}」ではありませんか。`,
  unknownKey: (key, known) => `「${key}」というキーはありません。使えるキー: ${known}`,
  blank: (due) => `値が空です。値（${due}）を書くか、キーを削除してください。`,
  empty: '中身が空です。内容を書いてください。',
  wrongType: (due, found) => `${due} が必要ですが、${found} が書かれています。`,
  oneOf: (values) => `次のどれかにしてください: ${values}`,
  tooSmall: (least, inclusive) => `${least} ${inclusive ? '以上の' : 'より大きい'}数にしてください。`,
  notAName: 'JavaScript の名前として使えません。文字で始め、文字・数字・_ だけを使ってください。',
  mendColon: (mended) => `キーの後には半角のコロンと空白が必要です。「${mended}」と書いてください。`,
  mendBoolean: 'true か false を書いてください。',
  mendString: '引用符で囲んでください。',
  mendCommas: '数は [1, 2, 3] のように半角のコンマで区切ってください。',
  mendNumber: '数は 1000、-1、1e-6 のように、半角で、引用符を付けずに書いてください。',
  foreignKey: (kind, key, marker, otherMarker) =>
    `${kind}では「${key}」を使えません。削除するか、「${marker}」の代わりに「${otherMarker}」を使ってください。`,
  notAType: (text) =>
    `「${text}」は TypeScript の型として読めません。number[] や { m: number } のように書いてください。`,
  unknownType: (name, near) =>
    `「${name}」という型はありません。「${near}」ではありませんか。独自の型は「starter」の中で宣言してください。`,
  mendDate: '2027-01-10 や 2027-01-10T09:30:00Z のように書いてください。',
  notCode: (cause) => `TypeScript として読めません（${cause}）。この行を直してください。`,
  notAFunction: (example) => `関数になっていません。「${example}」のように書いてください。`,
  functionAsText:
    '関数は "x => x * x - 2" のように、ソースを引用符で囲んで書いてください。キーファイルでは、テンプレート文字列で数を埋め込めます。',
  notAFunctionParam: (name) =>
    `${name} は「params」にある関数ではありません。"(x: number) => number" のような型を付けてください。`,
  noScript: 'このケースにはスクリプトがありません。ケースか仕様に「run」を書いてください。',
  measureFailed: (cause) => `正しい答えに対して measure が失敗します（${cause}）。measure かケースを直してください。`,
  badFileName: '解答ファイルの名前にできません。ex07 のように、文字・数字・-・_ を使ってください。',
  notProvidable: (path) =>
    `exercises/ の中に ${path} というファイルがありません。そこに置いて、exercises/ からのパスを書いてください。`,
  notInstalled: (name, command) =>
    `パッケージ ${name} がインストールされていません。コースのフォルダーで次を実行してください: ${command}`,
  brokenPackage: (name, cause) => `パッケージ ${name} をサンドボックス用にコンパイルできません: ${cause}`,
  notForbiddable: (name, example) =>
    `${name} は JavaScript の組み込み関数ではありません。${example} のように書いてください。`,
  expectAndThrows: '例外を投げるケースに期待値はありません。「expect」か「throws」を削除してください。',
  badPlotPath: (path, roots) => `「${path}」は次のどれかで始めてください: ${roots}`,

  brokenKey: (cause) => `キーファイルの実行に失敗しました: ${cause}`,
  noDefaultExport: '何も export されていません。export default { generate, methods, mistakes }; と書いてください。',
  mistakeWithoutMessage: (id) => `この間違いの説明文がありません。仕様の「mistakes」に「${id}」を追加してください。`,

  noSolutions: 'これは学生用の配布版で、非公開ケースを含みません。教員用のコースで実行してください。',
};

export const specMessages = { en, ja };
