const en = {
  noSuchCase: (count: number) => `This exercise has the visible cases case1 to case${count}.`,
  badInput: (why: string) =>
    `That input cannot be used. ${why}\nName each argument, with all of them in one pair of quotes:\n  "xs: [1, 2, 3], n: 2"`,
};

const ja: typeof en = {
  noSuchCase: (count) => `この演習の公開ケースは、case1 から case${count} までです。`,
  badInput: (why) =>
    `その入力は使えません。${why}\n引数に名前を付け、全体を引用符で囲んで書きます。\n  "xs: [1, 2, 3], n: 2"`,
};

export const tryMessages = { en, ja };
