import { counted } from '../../base/language.ts';
import { MAX_IMAGE_MB } from '../../course/markup/images.ts';

const en = {
  columns: ['cases', 'methods', 'worst error', 'mistakes', 'nearest mistake'],
  legend: (seeds: number) =>
    `Cases are visible + hidden. Errors are multiples of the tolerance, over the course's seeds and ${seeds} others: sound methods must stay within 0.1×, and every mistake must reach 10×.`,
  rounded: '* Rounded output: within 1×, and at least 1.5×.',
  random: '~ Random answers: within 0.5×, and at least 2×.',
  allSound: (count: number) => (count === 1 ? 'The exercise is sound.' : `All ${count} exercises are sound.`),
  found: (count: number) => `${counted(count, 'thing')} to mend.`,

  blindSpots:
    'Advice: each of these slips would pass every case, though it changes an answer. If the task allows the input, add it as a case.',
  blindSpot: ['reference', 'with a slip', 'differs on'],
  leftOut: '(left out)',

  onOtherSeed: (text: string) => `On another seed: ${text}`,
  referenceFails: (status: string) =>
    `The reference does not pass when it is handed in (${status}). It must differ from the starter, and give the same answers on every run.`,
  'reference-varies': (id: string) =>
    `The reference gave different answers on a second run. Keep the clock and state between calls out of the reference of ${id}.`,
  'generator-varies': (id: string) =>
    `The same seed gave different cases. In solutions/${id}.key.ts, use only the "random" that generate is given.`,
  'constant-passes': (_id: string) =>
    'Code that always gives the same answer passes. Add cases whose answers differ, or tighten the tolerance.',
  'no-hidden-cases': (id: string) =>
    `There are no hidden cases, so a table of the visible answers gets full marks. Export "generate" or "hidden" from solutions/${id}.key.ts.`,
  'hidden-are-visible': (id: string) =>
    `Every hidden case is also a visible one. In solutions/${id}.key.ts, draw the cases from "random", over a wider range.`,
  starterScores: (language: string, score: string) =>
    `The starter (${language}) scores ${score} after any small edit. It must score 0: leave the work to the student.`,
  methodFails: (name: string, input: string, expected: string, got: string) =>
    `The sound method "${name}" fails.\ninput:     ${input}\nreference: ${expected}\nmethod:    ${got}`,
  'reference-breaks-rule': (name: string) =>
    `The reference, or a script, calls ${name}, which is forbidden. Write it as a student must, to show that the exercise can be passed.`,
  'free-exercise': (name: string) =>
    `Importing ${name} is all that it takes to pass, so buildsOn gives the points away. Take ${name} out of buildsOn.`,
  'mistake-passes': (name: string) => `The mistake "${name}" passes every visible case. Add a case that shows it.`,
  'mistake-without-solver': (name: string) =>
    `The spec has a message for "${name}", but the key has no such mistake, so nobody will see it. Add the wrong solver, or remove the message.`,
  misdiagnosed: (name: string, other: string) =>
    `The mistake "${name}" is diagnosed as "${other}". Add a case that tells them apart, or make them one mistake.`,
  undiagnosed: (name: string) =>
    `The mistake "${name}" fails, but is not recognised. It must return an answer on some cases and, if it is noisy, be right on some.`,
  'too-tight': (name: string, margin: string, needed: string) =>
    `The tolerance is too tight: the sound method "${name}" is off by ${margin} of it, and should stay within ${needed}.`,
  'too-loose': (name: string, margin: string, needed: string) =>
    `The tolerance is too loose: the mistake "${name}" is caught by only ${margin} of it, and should reach ${needed}.`,
  suggestion: (line: string) => `This leaves a margin on both sides:\n${line}`,
  noSuggestion: 'No tolerance would make this exercise sound: mend the cases or the solvers.',
  untranslated: (language: string, paths: string) => `These have no "${language}" text: ${paths}`,
  badMaths: (path: string, tex: string, reason: string) =>
    `In ${path}, ${tex} cannot be typeset: ${reason}\nIf the dollar signs are meant as text, write \\$.`,
  badImage: (path: string, image: string, fault: string) => `In ${path}, the image ${image} cannot be shown. ${fault}`,
  imageFaults: {
    outside: 'Put the file under exercises/, and give its path from there.',
    missing: 'There is no such file. A path starts from exercises/, as in figures/bowl.png.',
    'not-an-image': 'It must be a PNG, JPEG, GIF, WebP or SVG file.',
    'too-large': `It must be ${MAX_IMAGE_MB} MB at most.`,
  },
};

const ja: typeof en = {
  columns: ['ケース', '別解', '最大の誤差', '間違い', '最も近い間違い'],
  legend: (seeds) =>
    `ケース数は「公開 + 非公開」です。誤差は許容誤差の何倍かを表し、コースのシードとほかの ${seeds} 個のシードで測っています。別解は 0.1× 以下、間違いは 10× 以上である必要があります。`,
  rounded: '* 丸めた出力では、別解は 1× 以下、間違いは 1.5× 以上です。',
  random: '~ 乱数を使う演習では、別解は 0.5× 以下、間違いは 2× 以上です。',
  allSound: (count) => `${count} 問を検証しました。問題はありません。`,
  found: (count) => `直すところが ${count} 件あります。`,

  blindSpots:
    '助言: 次の間違いは、答えを変えるのに、すべてのケースに合格します。課題で許される入力であれば、ケースに加えましょう。',
  blindSpot: ['模範解答', '間違えると', '差が出る入力'],
  leftOut: '（削除）',

  onOtherSeed: (text) => `別のシードの場合: ${text}`,
  referenceFails: (status) =>
    `模範解答を提出しても合格しません（${status}）。模範解答はひな形と異なり、毎回同じ答えを返す必要があります。`,
  'reference-varies': (id) =>
    `模範解答をもう一度実行すると答えが変わりました。${id} の模範解答では、時刻や、呼び出しをまたぐ状態を使わないでください。`,
  'generator-varies': (id) =>
    `同じシードから違うケースができました。solutions/${id}.key.ts では、generate に渡される「random」だけを使ってください。`,
  'constant-passes': () =>
    'いつも同じ答えを返すコードが合格してしまいます。答えの異なるケースを足すか、許容誤差を小さくしてください。',
  'no-hidden-cases': (id) =>
    `非公開ケースがないため、公開ケースの答えを並べただけで満点になります。solutions/${id}.key.ts に「generate」か「hidden」を書いてください。`,
  'hidden-are-visible': (id) =>
    `非公開ケースがすべて公開ケースと同じです。solutions/${id}.key.ts で「random」を使い、もっと広い範囲からケースを作ってください。`,
  starterScores: (language, score) =>
    `ひな形（${language}）を少し編集しただけで ${score} 点になります。ひな形は 0 点になるようにしてください。`,
  methodFails: (name, input, expected, got) =>
    `別解「${name}」が不合格になります。\n入力:     ${input}\n模範解答: ${expected}\n別解:     ${got}`,
  'reference-breaks-rule': (name) =>
    `模範解答かスクリプトが、禁止されている ${name} を呼び出しています。合格できる演習であることを示すため、学生と同じ条件で書いてください。`,
  'free-exercise': (name) =>
    `${name} を import するだけで合格するため、buildsOn があると何もせずに点が入ります。buildsOn から ${name} を外してください。`,
  'mistake-passes': (name) =>
    `間違い「${name}」が公開ケースをすべて通ってしまいます。この間違いが表に出るケースを足してください。`,
  'mistake-without-solver': (name) =>
    `仕様に「${name}」の説明文がありますが、キーファイルにその間違いがないため、表示されることがありません。誤答を足すか、説明文を削除してください。`,
  misdiagnosed: (name, other) =>
    `間違い「${name}」が「${other}」と診断されます。両者を区別できるケースを足すか、1 つの間違いにまとめてください。`,
  undiagnosed: (name) =>
    `間違い「${name}」は不合格になりますが、診断されません。答えを返すケースが必要で、noisy の場合は正解するケースも必要です。`,
  'too-tight': (name, margin, needed) =>
    `許容誤差が厳しすぎます。別解「${name}」の誤差が許容誤差の ${margin} あります（${needed} 以下が必要）。`,
  'too-loose': (name, margin, needed) =>
    `許容誤差が緩すぎます。間違い「${name}」の誤差が許容誤差の ${margin} しかありません（${needed} 以上が必要）。`,
  suggestion: (line) => `次の値なら、両側に余裕ができます。\n${line}`,
  noSuggestion: '許容誤差を変えるだけでは直りません。ケースか解法を見直してください。',
  untranslated: (language, paths) => `次の項目に「${language}」の文がありません: ${paths}`,
  badMaths: (path, tex, reason) =>
    `${path} の ${tex} を数式として表示できません: ${reason}\nドル記号を文字として使うには \\$ と書いてください。`,
  badImage: (path, image, fault) => `${path} の画像 ${image} を表示できません。${fault}`,
  imageFaults: {
    outside: 'ファイルを exercises/ の下に置き、そこからのパスを書いてください。',
    missing: 'ファイルがありません。パスは figures/bowl.png のように、exercises/ から先を書きます。',
    'not-an-image': '使えるのは PNG、JPEG、GIF、WebP、SVG のファイルです。',
    'too-large': `${MAX_IMAGE_MB} MB 以下にしてください。`,
  },
};

export const verifyMessages = { en, ja };
