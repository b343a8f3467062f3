import { counted } from '../base/language.ts';

const listed = (count: number, first: string[]): string =>
  [...first, ...(count > first.length ? ['…'] : [])].join(', ');

const en = {
  notGradable: (path: string) =>
    `${path} is neither a folder nor a zip or a tar. Unpack it, or give the folder that holds the work.`,
  badArchive: (path: string, cause: string) =>
    `${path} cannot be read as a zip or a tar (${cause}). Download it again.`,
  nobody: (path: string) => `There is nothing to grade in ${path}.`,
  unreadableNames: (path: string) =>
    `The names in ${path} cannot be read for certain. Unpack it and give the folder, or zip it again with its names in UTF-8.`,
  unclear: (path: string) => `${path} can be read in more than one way. Nothing was changed. Say which is right.`,
  oneStudent: "If it is one student's work:",
  students: (count: number, first: string[]) => `If it holds ${counted(count, 'student')} (${listed(count, first)}):`,
};

const ja: typeof en = {
  notGradable: (path) =>
    `${path} はフォルダーでも zip や tar でもありません。展開するか、提出物の入ったフォルダーを指定してください。`,
  badArchive: (path, cause) => `${path} を zip や tar として読めません（${cause}）。ダウンロードし直してください。`,
  nobody: (path) => `${path} には採点するものがありません。`,
  unreadableNames: (path) =>
    `${path} の中の名前を正しく読めません。展開してそのフォルダーを指定するか、名前を UTF-8 にして圧縮し直してください。`,
  unclear: (path) => `${path} は複数の読み方ができます。何も変更していません。どれが正しいか指定してください。`,
  oneStudent: '学生 1 人の提出物の場合:',
  students: (count, first) => `${count} 人（${listed(count, first)}）の提出物の場合:`,
};

export const downloadMessages = { en, ja };
