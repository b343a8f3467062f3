// Every automatic cause. The first that explains the clues is given, so the more particular come first.
import type { Cause } from '../cause.ts';
import { constantAnswer } from './constant-answer.ts';
import { constantFactor, constantOffset } from './constants.ts';
import { countFactor } from './count-factor.ts';
import { didNotThrow } from './did-not-throw.ts';
import { examplesOnly } from './examples-only.ts';
import { defaultExport, exportMissing, exportMisspelt, exportNotFunction } from './exports.ts';
import { fieldsSwapped } from './fields-swapped.ts';
import { firstCallOnly } from './first-call-only.ts';
import { absoluteValue, reciprocal, signFlipped, squared, squareRoot } from './formulas.ts';
import { fullWidthCharacter } from './full-width-character.ts';
import { listEmpty, listLong, listReordered, listReversed, listShifted, listShort, wrappedInList } from './lists.ts';
import { blownUp, notANumber } from './not-a-number.ts';
import { differentWords, extraOutput, missingOutput, nothingPrinted, unfilledTemplate } from './printed-text.ts';
import { rounded, roundedEarly } from './rounded.ts';
import { itemsUndefined, nothingReturned } from './undefined.ts';
import { wrongKeys } from './wrong-keys.ts';
import { stringForNumber, wrongType } from './wrong-type.ts';

/** These come before the author's known mistakes. */
export const IN_THE_CODE: Cause[] = [
  fullWidthCharacter,
  exportNotFunction,
  defaultExport,
  exportMisspelt,
  exportMissing,
  firstCallOnly,
];

/** These come after them. */
export const IN_THE_ANSWERS: Cause[] = [
  didNotThrow,
  nothingPrinted,
  unfilledTemplate,
  extraOutput,
  missingOutput,
  nothingReturned,
  itemsUndefined,
  stringForNumber,
  wrappedInList,
  listEmpty,
  wrongType,
  wrongKeys,
  notANumber,
  differentWords,
  constantAnswer,
  fieldsSwapped,
  listShort,
  listLong,
  listReversed,
  listShifted,
  listReordered,
  signFlipped,
  absoluteValue,
  squared,
  squareRoot,
  reciprocal,
  rounded,
  constantFactor,
  constantOffset,
  countFactor,
  roundedEarly,
  blownUp,
  examplesOnly,
];
