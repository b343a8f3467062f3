const en = {
  noReference: (id: string) => `solutions/${id}.ts is missing. Write the reference solver there.`,
  staleAnswers: (file: string) => `${file} is damaged or does not belong to this spec. Get a fresh copy of the course.`,
  brokenReference: (place: string, cause: string) => `${place}: The reference solver failed. ${cause}`,
  referenceThrew: (place: string, cause: string) =>
    `The reference threw on this case (${place}: ${cause}). Mend it, or say "throws: true".`,
  referenceDidNotThrow: (got: string) => `The reference did not throw: it gave ${got}. Mend it, or remove "throws".`,
  referenceSaysOtherwise: (got: string) =>
    `The reference throws ${got}, which does not contain this text. Mend one of them.`,
  referenceDisagrees: (got: string) => `The reference gives ${got}. Mend "expect" or the reference.`,
  referenceOdd: (got: string) =>
    `The reference gives ${got} on this case. Mend the case or the reference; if NaN or an infinity is meant, say so in "expect" (.nan, .inf).`,
  referenceWrongType: (got: string, type: string) =>
    `The reference gives ${got}, which is not ${type}. Mend it or "returns".`,
};

const ja: typeof en = {
  noReference: (id) => `solutions/${id}.ts がありません。模範解答をそこに書いてください。`,
  staleAnswers: (file) => `${file} が壊れているか、仕様と合っていません。コースを入手し直してください。`,
  brokenReference: (place, cause) => `${place}: 模範解答の実行に失敗しました。${cause}`,
  referenceThrew: (place, cause) =>
    `このケースで模範解答が例外を投げました（${place}: ${cause}）。模範解答を直すか、「throws: true」と書いてください。`,
  referenceDidNotThrow: (got) =>
    `模範解答は例外を投げず、${got} を返しました。模範解答を直すか、「throws」を削除してください。`,
  referenceSaysOtherwise: (got) => `模範解答の例外は ${got} で、この文字列を含みません。どちらかを直してください。`,
  referenceDisagrees: (got) => `模範解答の答えは ${got} です。「expect」か模範解答を直してください。`,
  referenceOdd: (got) =>
    `このケースで模範解答の答えが ${got} になります。ケースか模範解答を直してください。NaN や無限大が正解なら、「expect」に .nan や .inf と書きます。`,
  referenceWrongType: (got, type) =>
    `模範解答の答え ${got} は ${type} ではありません。模範解答か「returns」を直してください。`,
};

export const suiteMessages = { en, ja };
