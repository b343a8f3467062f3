const en = {
  summary: 'Auto-graded numeric exercises in TypeScript.',
  commandsHeading: 'Commands (as "npm run COMMAND" or "hanamaru COMMAND")',
  optionsHeading: 'Options (through npm, put "--" before them)',
  unknownCommand: (name: string, near: string) => `There is no command "${name}". Try: ${near}`,
  unknownOption: (name: string) => `There is no option ${name}.`,
  optionNotFor: (name: string, command: string) => `${name} does not apply to ${command}.`,
  needsValue: (name: string) => `${name} needs a value.`,
  takesNoValue: (name: string) => `${name} takes no value.`,
  usage: (usage: string) => `Usage: ${usage}`,
  swallowedByNpm: (name: string, command: string) =>
    `npm kept ${name} for itself. Put "--" before the options: npm run ${command} -- … ${name} …\nIn PowerShell, type npm.cmd in place of npm.`,
  unknownLanguage: (name: string) => `"${name}" is not a language here. Use en or ja.`,
  noSuchPath: (path: string) => `There is no file or folder ${path}.`,
  notAFile: (path: string) => `${path} is a folder. Name the file in it.`,
  badJobs: (typed: string) => `--jobs must be a whole number from 1 up, not "${typed}".`,
  badAs: (typed: string, choices: string) => `--as must be one of ${choices}, not "${typed}".`,
  columnNeedsRoster: '--column names a column of the sheet given with --roster.',
  needsDownload: (id: string) =>
    `Name the download too, as in: npm run grade ${id} submissions.zip\nTo grade the stored work again: npm run regrade ${id}`,
  systemError: (cause: string) => `The system refused: ${cause}`,
  ownFault: (cause: string) =>
    `hanamaru itself failed: ${cause}\nThis is not your code's fault. Set HANAMARU_DEBUG=1 to see details for a bug report.`,
};

export type CliMessages = typeof en;

const ja: CliMessages = {
  summary: 'TypeScript で解く数値計算の演習を、自動で採点します。',
  commandsHeading: 'コマンド（「npm run コマンド」または「hanamaru コマンド」）',
  optionsHeading: 'オプション（npm から使うときは前に「--」を付けます）',
  unknownCommand: (name, near) => `「${name}」というコマンドはありません。候補: ${near}`,
  unknownOption: (name) => `${name} というオプションはありません。`,
  optionNotFor: (name, command) => `${name} は ${command} では使えません。`,
  needsValue: (name) => `${name} には値が必要です。`,
  takesNoValue: (name) => `${name} に値は付けられません。`,
  usage: (usage) => `使い方: ${usage}`,
  swallowedByNpm: (name, command) =>
    `${name} が npm に取られてしまいました。オプションの前に「--」を付けてください: npm run ${command} -- … ${name} …\nPowerShell では、npm の代わりに npm.cmd と入力してください。`,
  unknownLanguage: (name) => `言語「${name}」には対応していません。en か ja を指定してください。`,
  noSuchPath: (path) => `${path} というファイルやフォルダーはありません。`,
  notAFile: (path) => `${path} はフォルダーです。その中のファイルを指定してください。`,
  badJobs: (typed) => `--jobs には「${typed}」ではなく、1 以上の整数を指定してください。`,
  badAs: (typed, choices) => `--as には「${typed}」ではなく、${choices} のどれかを指定してください。`,
  columnNeedsRoster: '--column は、--roster で成績表を指定したときに使います。',
  needsDownload: (id) =>
    `提出物も指定してください。例: npm run grade ${id} submissions.zip\n保存済みの提出物を採点し直す場合: npm run regrade ${id}`,
  systemError: (cause) => `システムの操作に失敗しました: ${cause}`,
  ownFault: (cause) =>
    `hanamaru 自体でエラーが起きました: ${cause}\nあなたのコードの問題ではありません。HANAMARU_DEBUG=1 を設定すると、不具合の報告に役立つ詳細が表示されます。`,
};

export const cliMessages = { en, ja };
