// The kinds of text that specs hold.
import * as z from 'zod';
import { EMPTY } from './flaws.ts';

export const words = z.string().min(1);
export const identifier = z.string().regex(/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u);
export const parameterName = z.string().regex(/^[\p{ID_Start}_$][\p{ID_Continue}$]*\??$/u);

const translations = z.strictObject({ en: words.optional(), ja: words.optional() });
export const textSchema = z.union([words, translations.refine(({ en, ja }) => en ?? ja, EMPTY)]);
