export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same messages in every language. Typing `ja` as `typeof en` makes a missing entry a type error. */
export type Catalogue<Messages> = Record<Language, Messages>;

/** What an author wrote: one string, or one string for each language. */
export type Text = string | Partial<Record<Language, string>>;

export function inLanguage(text: Text, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en ?? text.ja ?? '');
}

/** Words a message in every language, for code that does not know who will read it. */
export function localize<Messages>(
  catalogue: Catalogue<Messages>,
  word: (messages: Messages, language: Language) => string,
): Catalogue<string> {
  return { en: word(catalogue.en, 'en'), ja: word(catalogue.ja, 'ja') };
}

/** In English: `1 item`, `2 items`. */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
