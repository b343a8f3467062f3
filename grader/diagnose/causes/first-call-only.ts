import { type Cause, when } from '../cause.ts';

export const firstCallOnly: Cause = {
  id: 'first-call-only',
  find: ({ passesAlone }) => when(passesAlone === true),
  en: {
    label: 'Right on the first call only',
    explain: () =>
      'Only the first call is right: each failing case passes when it is run alone. A variable outside the function keeps its value from one call to the next. Move it inside, so that every call starts afresh.',
  },
  ja: {
    label: '最初の呼び出しだけ正しい',
    explain: () =>
      '正しいのは最初の呼び出しだけです。失敗したケースも、単独で実行すると合格します。関数の外にある変数に、前回の値が残っています。変数を関数の中に移し、毎回初期化しましょう。',
  },
};
