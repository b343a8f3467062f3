// Every small change that a student's slip could call for.
import type { Node } from '@babel/types';
import { inLanguage } from '../../base/language.ts';
import { numeralsIn } from '../../values/tokens.ts';
import { isStep, isValue } from '../code/shapes.ts';
import type { Lab, Observation } from '../lab.ts';
import { Snapshot } from '../snapshot.ts';
import { lists, otherNames, texts } from './built-ins.ts';
import { type Edit, type EditMaker, Editor } from './editor.ts';
import { foreignHabits } from './habits.ts';
import { brackets, otherOperators, swaps } from './operators.ts';
import { branches, extraLines, moves, returns, startValues, unusedResults } from './statements.ts';
import { fewerTerms, moreTerms, otherNumbers, otherTerms } from './terms.ts';
import { arithmeticTraps, conditionTraps, layoutTraps, listTraps } from './traps.ts';
import { missingResets, missingUpdates, reversedUpdates, updatesAtOnce } from './updates.ts';
import { changedArguments, hiddenNames, keptState, replacedParameters } from './variables.ts';

export const TRAPS: EditMaker[] = [
  conditionTraps,
  arithmeticTraps,
  layoutTraps,
  listTraps,
  hiddenNames,
  keptState,
  changedArguments,
  replacedParameters,
  foreignHabits,
];

/** These make few edits, and all the likeliest. */
export const LIKELY_SLIPS: EditMaker[] = [
  ...[otherOperators, swaps, brackets, otherNumbers, fewerTerms],
  ...[otherNames, texts, lists],
  ...[returns, unusedResults, startValues, extraLines, updatesAtOnce],
];
/** No other edit costs so little. */
export const COST_OF_THE_LIKELIEST = 2.25;

export const SLIPS: EditMaker[] = [
  ...LIKELY_SLIPS,
  ...[otherTerms, moreTerms, branches, moves],
  ...[missingUpdates, missingResets, reversedUpdates],
];

export function editsOf(nodes: Node[], makers: EditMaker[], editor: Editor): Edit[] {
  return nodes.flatMap((node) => makers.flatMap((make) => [...make(node, editor)]));
}

const MAX_BORROWED = 8;

/** Edits borrow numbers from the task and the code, and words from `texts`. */
export function editorOf({ exercise, listing }: Lab, runs: (Observation | undefined)[], texts: string[]): Editor {
  const seen = new Snapshot(
    listing,
    runs.flatMap((run) => run?.atEnd ?? []),
  );
  const ofTask = numeralsIn(inLanguage(exercise.task, 'en')).map(Number);
  const ofCode = listing.nodes.flatMap((node) => (node.type === 'NumericLiteral' ? node.value : []));
  const numbers = [...new Set([...ofCode, ...ofTask].map(Math.abs))].filter(
    (number) => number > 2 || !Number.isInteger(number),
  );
  const words = [...new Set(texts.flatMap((text) => text.split(/\s+/)))].filter((word) => !/\d/.test(word));
  return new Editor(seen, numbers.slice(0, MAX_BORROWED), words.slice(0, MAX_BORROWED));
}

/** What a run reached, and the rest of any step that it broke off in. */
export function reachedIn(end: Snapshot): Node[] {
  const { listing } = end;
  const wasReached = (node: Node): boolean => {
    const step = listing.around(node).find((each) => isStep(each, listing));
    return step
      ? end.has(step)
      : listing.within(node).some((each) => end.has(each) && (isValue(each, listing) || isStep(each, listing)));
  };
  return listing.nodes.filter(wasReached);
}
