const en = {
  unreadableResults: (file: string, cause: string) =>
    `${file} cannot be read as hanamaru's grades (${cause}). Nothing was changed. Restore it, or choose another --out.`,
  damagedEvidence: (id: string) =>
    `results.json is damaged in the record of ${id}. Nothing was changed. Restore it, or grade that student again.`,
  newerResults: (file: string) => `${file} was written by a newer hanamaru. Nothing was changed. Update to use it.`,
  tooLongToReplay: (file: string) =>
    `${file} was too long to keep whole. Grade that student's folder into another --out instead.`,
};

const ja: typeof en = {
  unreadableResults: (file, cause) =>
    `${file} を hanamaru の成績として読めません（${cause}）。何も変更していません。ファイルを元に戻すか、別の --out を指定してください。`,
  damagedEvidence: (id) =>
    `results.json の ${id} の記録が壊れています。何も変更していません。ファイルを元に戻すか、この学生を採点し直してください。`,
  newerResults: (file) =>
    `${file} は新しい版の hanamaru で書かれています。何も変更していません。hanamaru を更新してください。`,
  tooLongToReplay: (file) =>
    `${file} は長すぎて全文を保存していません。この学生のフォルダーを別の --out に採点してください。`,
};

export const gradebookMessages = { en, ja };
