// Code that runs and fails. The surest evidence is looked for first.
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import type { Line, Remark } from '../diagnose/remark.ts';
import type { Listing } from './code/listing.ts';
import type { Edit } from './edits/editor.ts';
import type { Examination, Subject } from './examination.ts';
import { mendOf } from './mend.ts';
import { findBadValue } from './remarks/bad-values.ts';
import { findFieldSlip } from './remarks/fields.ts';
import { findStuckLoop } from './remarks/loops.ts';
import { findNoEffect } from './remarks/no-effect.ts';
import { findOnlyLine, findWrongForm, findWrongMessage, isNested } from './remarks/only-line.ts';
import { findPattern } from './remarks/patterns.ts';
import { findStrayPrint } from './remarks/prints.ts';
import { findTypeError } from './remarks/type-errors.ts';
import { findUnfinished } from './remarks/unfinished.ts';
import { Repairs } from './repairs.ts';
import type { Scene } from './scene.ts';
import type { Repair } from './search.ts';
import { traceOf } from './trace.ts';

/** `crash` is where the engine stopped the code, if it did. */
export async function examineRun(
  scene: Scene,
  { verdict, bundle }: Subject,
  crash: Line | undefined,
): Promise<Examination> {
  const { listing } = scene;
  const repairs = await Repairs.of(scene);
  const symptom = findBadValue(scene, crash) ?? (await findStuckLoop(scene));
  const blamesImport = blamedImport(verdict.diagnosis) !== undefined;
  const isCauseKnown = blamesImport || verdict.diagnosis?.authored === true;
  const repaired = (repair: Repair, cures: boolean): Examination => {
    const isTrap = repair[0]?.name !== undefined;
    const remarks = remarksOn(repair, listing, cures);
    const isAllOwn = repair.every(({ splices }) => splices.every(({ file }) => file.index === 0));
    const addsToIt = symptom && !isTrap && symptom.id !== 'gives-nothing';
    return {
      remarks: addsToIt ? [...remarks, symptom] : remarks,
      isWholeCause: blamesImport ? cures && isAllOwn : isTrap,
      mend: mendOf(repair, listing, cures),
    };
  };
  const unrepaired = (remark: Remark | undefined): Examination => ({
    remarks: remark ? [remark] : [],
    trace: scene.isShown && !verdict.diagnosis?.authored ? traceOf(scene.observed) : undefined,
  });

  const [trap] = await repairs.traps();
  if (trap?.cures) return repaired(trap.repair, true);
  const cure = await repairs.single(isCauseKnown);
  if (cure) return repaired(cure, true);
  if (trap) return repaired(trap.repair, false);
  const bounding =
    symptom?.id === 'no-such-item' && !symptom.item.endsWith('[-1]') && symptom.at && repairs.bounding(symptom.at);
  if (bounding) {
    const pair = await repairs.completed(bounding);
    return repaired(pair ?? bounding, pair !== undefined);
  }

  const hasWrongForm = /^wrong-(type|keys)$/.test(verdict.diagnosis?.id ?? '') || isNested(scene);
  const seen = symptom ?? findStrayPrint(scene) ?? (hasWrongForm ? findWrongForm(scene) : undefined);
  // A division by 0 or an endless loop may be far from its cause, so a pair of edits is worth seeking first.
  const isRemote = seen?.id === 'bad-arithmetic' || seen?.id === 'still-looping';
  if (seen && !isRemote) return unrepaired(seen);
  if (crash) return { remarks: [], at: crash };
  const wrongMessage = findWrongMessage(scene);
  if (wrongMessage) return { remarks: [wrongMessage] };

  const noEffect = findNoEffect(scene) ?? findFieldSlip(scene);
  if (noEffect) return unrepaired(noEffect);
  const partial = !isCauseKnown && (await repairs.partial());
  if (partial) return repaired(partial.repair, partial.cures);
  if (seen) return unrepaired(seen);
  const typeError = await findTypeError(scene, bundle.sources);
  return unrepaired(typeError ?? findUnfinished(scene) ?? findOnlyLine(scene) ?? findPattern(scene));
}

export function remarksOn(repair: Repair, listing: Listing, cures: boolean): Remark[] {
  const isOneOfSeveral = !cures || repair.length > 1 || undefined;
  const remarkOn = ({ kind, name, node }: Edit): Remark =>
    ({
      id: kind,
      at:
        kind === 'missing-return' && node.type !== 'ExpressionStatement'
          ? listing.lastLineOf(node)
          : listing.lineOf(node),
      ...(name === undefined ? { isOneOfSeveral } : { name }),
    }) as Remark;
  // A sign can be mended in many places, so it is the less telling of two.
  const isSign = ({ kind }: Edit): number => Number(kind === 'sign' || kind === 'swapped');
  return repair.toSorted((a, b) => isSign(a) - isSign(b)).map(remarkOn);
}
