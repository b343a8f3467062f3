import { counted } from '../base/language.ts';

const en = {
  badId: (id: string) =>
    `"${id}" cannot be an id. Start with a letter and use letters, digits, - and _, as in ex17. "course" is taken.`,
  idTaken: (id: string) => `There is already an exercise ${id}. Choose another id.`,
  notAFolder: (path: string) => `${path} is a file. Name a folder.`,
  inTheWay: (dir: string, paths: string) => `Nothing was written, because ${dir} already holds: ${paths}`,
  exerciseMade: 'Made a working exercise:',
  fileRoles: {
    spec: 'the task, examples and messages',
    provided: 'given to students',
    reference: 'the reference solver',
    key: 'the generator, other methods and mistakes',
  },
  unknownShape: (typed: string) => `There is no shape "${typed}". Choose one of these:`,
  otherShapes: (shapes: string) => `To start from another shape, name it after the id: ${shapes}.`,
  makeItYours: 'Turn it into your own, then run:',

  alreadyACourse: (dir: string) => `${dir} is already a course. To add an exercise, run "npm run new ID" there.`,
  courseMade: (dir: string, id: string) =>
    `Started a course in ${dir}, with a hidden seed of its own and a first exercise, ${id}.`,
  inThatFolder: 'In that folder, run:',

  seedComment: 'The hidden cases come from this seed. Keep it private. Changing it can change grades.',
  seedReplaced: (file: string) =>
    `The hidden seed was the published one, so the course now has a private one, in ${file}. Keep that file, and keep it private: grading uses its hidden cases from now on.`,

  overlapsCourse: (dir: string) =>
    `${dir} is the course, holds it, or is part of it. Release into a folder of its own.`,
  holdsSolutions: (dir: string) => `${dir} has a solutions/ folder, which would reach students. Choose another folder.`,
  badReceipt: (path: string) => `${path} is damaged. Restore it, or release into a new folder.`,
  notOurs: (dir: string, paths: string) =>
    `Nothing was written. These files in ${dir} are in the way, and were edited or not written by a release: ${paths}\nMove them, or choose another folder.`,
  leaksSeed: (path: string) => `Nothing was written: ${path} holds the hidden seed. Take it out.`,
  leaksSolver: (path: string, source: string) =>
    `Nothing was written: ${path} holds the code of ${source}. Take it out.`,
  leaksHidden: (id: string) =>
    `Nothing was written: the hidden cases of ${id} are among its visible ones. Give its key cases that differ from them.`,
  released: (dir: string, count: number) =>
    `Wrote the students' edition, with ${counted(count, 'exercise')}, to ${dir}. It was checked for solvers, keys, hidden cases and the hidden seed, and holds none.`,
  leftOut: (paths: string) => `Left out, since no released spec provides or shows them: ${paths}`,
  keptEdits: (paths: string) => `Left as you edited them: ${paths}`,
  handOut: 'Hand that folder out, as a zip or a repository of its own. Its README tells students how to start.',
  untitled: 'Exercises',
  editionReadme: (title: string, id: string, assignment = '') => `# ${title}

You need [Node.js](https://nodejs.org) 20.20 or later. In this folder, run:

\`\`\`sh
npm install
npm run check ${id}
\`\`\`

In Windows PowerShell, type \`npm.cmd\` wherever you see \`npm\`, as in \`npm.cmd install\`.

The second command makes \`work/${id}.ts\` and shows the task. Write your answer there, and check it again.

| command | what it does |
| --- | --- |
| \`npm run show ${id}\` | shows the lesson and the task |
| \`npm run check ${id}\` | checks your answer, and says what is wrong |
| \`npm run hint ${id}\` | gives the next hint |
| \`npm run try ${id}\` | runs your code once, with its prints and its variables |
| \`npm run watch\` | checks on every save, and moves on as you pass |
| \`npm run check\` | shows your progress |
| \`${`npm run handin ${assignment}`.trim()}\` | checks your work, and zips it for handing in |

Hand in that zip, or the \`work\` folder. Grading also runs cases that you have not seen, so solve the task and not just the examples.
`,

  tooMuchMemory: (most: number) =>
    `Gradescope's 768 MB leave a submission ${most} MB. Lower limits.memoryMB in exercises/course.yaml to that.`,
  importFromOutside: (path: string) =>
    `A key file imports ${path}, which would not be in the zip. Copy it into solutions/.`,
  zipInPublic: (path: string) => `${path} could reach students, and the zip holds the solutions. Choose another place.`,
  notOurZip: (path: string) => `${path} exists, and is not an autograder written by hanamaru. Choose another name.`,
  zipWritten: (path: string, points: number) =>
    `Wrote ${path}. Upload it as the autograder of a Gradescope programming assignment worth ${points} points. It holds the solutions, so keep it private.`,
  markInGradescope: (items: string) =>
    `It leaves out the points that staff give (${items}). Add those to the assignment in Gradescope as manual grading.`,
};

const ja: typeof en = {
  badId: (id) =>
    `「${id}」は ID にできません。ex17 のように文字で始め、文字・数字・-・_ だけを使ってください。「course」は使えません。`,
  idTaken: (id) => `演習 ${id} はすでにあります。別の ID にしてください。`,
  notAFolder: (path) => `${path} はファイルです。フォルダーを指定してください。`,
  inTheWay: (dir, paths) => `${dir} に次のファイルがすでにあるため、何も書き込みませんでした: ${paths}`,
  exerciseMade: 'そのまま動く演習を作成しました。',
  fileRoles: {
    spec: '課題、例、メッセージ',
    provided: '学生に配るファイル',
    reference: '模範解答',
    key: 'ケースの生成、別解、よくある間違い',
  },
  unknownShape: (typed) => `「${typed}」というひな形はありません。次の中から選んでください。`,
  otherShapes: (shapes) => `ほかのひな形を使うには、ID の後に名前を付けます: ${shapes}`,
  makeItYours: '内容を書き換えたら、次を実行してください。',

  alreadyACourse: (dir) =>
    `${dir} はすでにコースです。演習を追加するには、そこで「npm run new ID」を実行してください。`,
  courseMade: (dir, id) => `${dir} にコースを作成しました。専用の非公開シードと、最初の演習 ${id} が入っています。`,
  inThatFolder: 'そのフォルダーで次を実行してください。',

  seedComment: '非公開ケースはこのシードから作られます。公開しないでください。変更すると成績が変わることがあります。',
  seedReplaced: (file) =>
    `非公開ケースのシードが公開済みのものだったため、専用のシードを作って ${file} に保存しました。今後の採点にはこのシードを使います。このファイルは公開せず、なくさないようにしてください。`,

  overlapsCourse: (dir) =>
    `${dir} はコース自体か、コースを含む場所か、コースの一部です。配布版は専用のフォルダーに書き出してください。`,
  holdsSolutions: (dir) =>
    `${dir} には solutions/ フォルダーがあり、学生に渡ってしまいます。別のフォルダーを指定してください。`,
  badReceipt: (path) => `${path} が壊れています。元に戻すか、新しいフォルダーに書き出してください。`,
  notOurs: (dir, paths) =>
    `何も書き込みませんでした。${dir} の次のファイルは、編集されているか、release が書いたものではありません: ${paths}\nこれらを移動するか、別のフォルダーを指定してください。`,
  leaksSeed: (path) => `${path} に非公開シードが含まれているため、何も書き込みませんでした。取り除いてください。`,
  leaksSolver: (path, source) =>
    `${path} に ${source} のコードが含まれているため、何も書き込みませんでした。取り除いてください。`,
  leaksHidden: (id) =>
    `${id} の非公開ケースが公開ケースに含まれているため、何も書き込みませんでした。キーファイルで、公開ケースと異なるケースを作ってください。`,
  released: (dir, count) =>
    `学生用の配布版（${count} 問）を ${dir} に書き出しました。模範解答、キーファイル、非公開ケース、非公開シードが含まれていないことを確認済みです。`,
  leftOut: (paths) => `公開する仕様で使われていないため、含めていません: ${paths}`,
  keptEdits: (paths) => `編集されていたため、そのまま残しました: ${paths}`,
  handOut: 'このフォルダーを zip や専用のリポジトリで配布してください。始め方は README に書いてあります。',
  untitled: '演習',
  editionReadme: (title, id, assignment = '') => `# ${title}

[Node.js](https://nodejs.org) 20.20 以降が必要です。このフォルダーで次を実行してください。

\`\`\`sh
npm install
npm run check ${id}
\`\`\`

Windows の PowerShell では、\`npm.cmd install\` のように、\`npm\` の代わりにいつも \`npm.cmd\` と入力してください。

2 つ目のコマンドで \`work/${id}.ts\` が作られ、課題が表示されます。そこに解答を書いて、もう一度確かめましょう。

| コマンド | できること |
| --- | --- |
| \`npm run show ${id}\` | 解説と課題を読む |
| \`npm run check ${id}\` | 解答を確かめ、どこが違うかを知る |
| \`npm run hint ${id}\` | 次のヒントを見る |
| \`npm run try ${id}\` | コードを 1 回実行し、ログと変数の値を見る |
| \`npm run watch\` | 保存するたびに確かめ、合格したら次へ進む |
| \`npm run check\` | 進み具合を見る |
| \`${`npm run handin ${assignment}`.trim()}\` | 解答を確かめ、提出用の zip を作る |

提出するのは、その zip か \`work\` フォルダーです。採点では非公開のケースも使うので、例だけでなく、どの入力でも正しく動くようにしましょう。
`,

  tooMuchMemory: (most) =>
    `Gradescope のメモリは 768 MB で、提出物が使えるのは ${most} MB までです。exercises/course.yaml の limits.memoryMB を下げてください。`,
  importFromOutside: (path) =>
    `キーファイルが import している ${path} は zip に入りません。solutions/ の中にコピーしてください。`,
  zipInPublic: (path) =>
    `${path} は学生に渡るおそれのある場所です。zip には模範解答が入るので、別の場所を指定してください。`,
  notOurZip: (path) =>
    `${path} はすでにあり、hanamaru が書き出した自動採点 zip ではありません。別の名前を指定してください。`,
  zipWritten: (path, points) =>
    `${path} を書き出しました。Gradescope のプログラミング課題（${points} 点満点）に、自動採点プログラムとしてアップロードしてください。模範解答が入っているので、公開しないでください。`,
  markInGradescope: (items) =>
    `教員が付ける点数（${items}）は含まれません。Gradescope の課題に、手動採点の項目として追加してください。`,
};

export const authoringMessages = { en, ja };
