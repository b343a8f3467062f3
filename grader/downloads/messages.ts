const en = {
  notGradable: (path: string) => `${path} is neither a folder nor a zip. Give the folder that holds the work.`,
  badZip: (path: string, cause: string) => `${path} cannot be read as a zip (${cause}). Download it again.`,
  nobody: (path: string) => `There is nothing to grade in ${path}.`,
};

const ja: typeof en = {
  notGradable: (path) => `${path} はフォルダーでも zip でもありません。提出物の入ったフォルダーを指定してください。`,
  badZip: (path, cause) => `${path} を zip として読めません（${cause}）。ダウンロードし直してください。`,
  nobody: (path) => `${path} には採点するものがありません。`,
};

export const downloadMessages = { en, ja };
