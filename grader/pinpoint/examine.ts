// One failed exercise, examined as a teaching assistant would: the surest evidence first.
import { importedExerciseFails } from '../diagnose/causes/imported-exercise-fails.ts';
import type { Line, Remark, Trace } from '../diagnose/remark.ts';
import type { Verdict } from '../judge/verdict.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Suite } from '../suite/suite.ts';
import { Listing } from './code/listing.ts';
import type { Edit } from './edits/editor.ts';
import { Lab } from './lab.ts';
import { type Mend, mendOf } from './mend.ts';
import { findBadValue } from './remarks/bad-values.ts';
import { findKnownError } from './remarks/errors.ts';
import { findBadImport } from './remarks/imports.ts';
import { findStuckLoop } from './remarks/loops.ts';
import { findNoEffect } from './remarks/no-effect.ts';
import { findOnlyLine, findWrongForm, findWrongMessage } from './remarks/only-line.ts';
import { findPattern } from './remarks/patterns.ts';
import { findStrayPrint } from './remarks/prints.ts';
import { findFence, findSyntaxSlip } from './remarks/syntax.ts';
import { findTypeError } from './remarks/type-errors.ts';
import { findUnfinished } from './remarks/unfinished.ts';
import { Repairs } from './repairs.ts';
import { type Scene, setScene } from './scene.ts';
import type { Repair } from './search.ts';
import { traceOf } from './trace.ts';

export interface Examination {
  remarks: Remark[];
  /** The line to look at, where no remark has one. */
  at?: Line;
  trace?: Trace;
  /** The remarks are the whole cause, and a diagnosis from the answers alone would be a guess beside them. */
  isWholeCause?: boolean;
  /** For a hint. It is never stored. */
  mend?: Mend;
}

export interface Subject {
  verdict: Verdict;
  suite: Suite;
  bundle: Bundle;
  runner: Runner;
  /** The paths of imported exercises that pass. */
  soundFiles: string[];
}

export async function examine(subject: Subject): Promise<Examination> {
  const { verdict, bundle } = subject;
  const ending = (verdict.loadFailure ?? verdict.visible?.failures[0]?.got) as Outcome;
  const place = 'at' in ending && ending.at ? { file: ending.at.file, line: ending.at.line } : undefined;
  const text = bundle.sources.find(({ path }) => path === place?.file)?.text;
  const crash = text === undefined ? undefined : place;

  const [fence] = verdict.loadFailure ? bundle.sources.flatMap((source) => findFence(source) ?? []) : [];
  if (fence) return { remarks: [fence] };
  if (ending.kind === 'stopped' && ending.reason === 'syntax' && crash) {
    if (verdict.diagnosis && verdict.diagnosis.id !== importedExerciseFails.id) return { remarks: [], at: crash };
    const found = findSyntaxSlip(text ?? '', ending.detail ?? '', crash);
    return 'id' in found ? { remarks: [found] } : { remarks: [], at: found };
  }
  if (ending.kind === 'stopped' && ending.reason === 'no-export') {
    const line = Number(verdict.diagnosis?.line);
    return { remarks: [], at: line && verdict.file ? { file: verdict.file, line } : undefined };
  }
  if (ending.kind === 'stopped' && /^(refused|missing)-/.test(ending.reason)) return { remarks: [], at: crash };
  if (ending.kind === 'broke' && ending.rule === 'forbid') return { remarks: [], at: crash };

  const message = ending.kind === 'threw' ? ending.message : '';
  const known = crash && findKnownError(message, crash, text ?? '');
  if (known) return { remarks: [known], isWholeCause: verdict.diagnosis?.id !== importedExerciseFails.id };
  if (message === 'Error: Not written yet') return { remarks: [], at: crash };

  const listing = Listing.of(bundle);
  const badImport = listing && findBadImport(message, listing, bundle);
  if (badImport) return afterBadImport(badImport.remark, badImport.bridge, subject);
  const scene = listing && (await sceneOf(listing, subject));
  const sureCrash = isEngineError(ending) ? crash : undefined;
  return scene ? examineRun(scene, subject, sureCrash) : { remarks: [], at: sureCrash };
}

/** An error that the student throws on purpose may be the result of a slip anywhere. */
const isEngineError = (ending: Outcome): boolean =>
  ending.kind === 'threw' ? /^(Type|Reference|Syntax|Range)Error/.test(ending.message) : ending.kind === 'stopped';

function sceneOf(
  listing: Listing,
  { verdict, suite, bundle, runner, soundFiles }: Subject,
): Promise<Scene | undefined> {
  return setScene(new Lab(suite.exercise, listing, bundle, runner), suite.visible, verdict.visible, soundFiles);
}

/** With the import bridged, the file's own slip shows too. */
async function afterBadImport(
  remark: Remark,
  bridge: Record<string, string> | undefined,
  subject: Subject,
): Promise<Examination> {
  const listing = bridge && Listing.of(subject.bundle, bridge);
  const scene = listing && (await sceneOf(listing, { ...subject, soundFiles: Object.keys(bridge) }));
  const cure = scene && (await (await Repairs.of(scene)).single());
  return { remarks: [remark, ...(cure ? remarksOn(cure, listing, true) : [])] };
}

async function examineRun(scene: Scene, { verdict, bundle }: Subject, crash: Line | undefined): Promise<Examination> {
  const { listing } = scene;
  const repairs = await Repairs.of(scene);
  const symptom = findBadValue(scene, crash) ?? (await findStuckLoop(scene));
  const repaired = (repair: Repair, cures: boolean): Examination => {
    const isTrap = repair[0]?.name !== undefined;
    const remarks = remarksOn(repair, listing, cures);
    const addsToIt = symptom && !isTrap && symptom.id !== 'gives-nothing';
    return {
      remarks: addsToIt ? [...remarks, symptom] : remarks,
      isWholeCause: isTrap,
      mend: mendOf(repair, listing, cures),
    };
  };
  const unrepaired = (remark: Remark | undefined): Examination => ({
    remarks: remark ? [remark] : [],
    trace: scene.isShown && !verdict.diagnosis?.authored ? traceOf(scene.observed) : undefined,
  });

  const [trap] = await repairs.traps();
  if (trap?.cures) return repaired(trap.repair, true);
  const cure = await repairs.single();
  if (cure) return repaired(cure, true);
  if (trap) return repaired(trap.repair, false);
  const bounding = symptom?.id === 'no-such-item' && !symptom.item.endsWith('[-1]') && repairs.bounding();
  if (bounding) {
    const pair = await repairs.completed(bounding);
    return repaired(pair ?? bounding, pair !== undefined);
  }

  const hasWrongForm = /^wrong-(type|keys)$/.test(verdict.diagnosis?.id ?? '');
  const seen = symptom ?? findStrayPrint(scene) ?? (hasWrongForm ? findWrongForm(scene) : undefined);
  if (seen) return unrepaired(seen);
  if (crash) return { remarks: [], at: crash };
  const wrongMessage = findWrongMessage(scene);
  if (wrongMessage) return { remarks: [wrongMessage] };

  const noEffect = findNoEffect(scene);
  if (noEffect) return unrepaired(noEffect);
  const partial = await repairs.partial();
  if (partial) return repaired(partial.repair, partial.cures);
  return unrepaired(
    (await findTypeError(scene, bundle.sources)) ?? findUnfinished(scene) ?? findOnlyLine(scene) ?? findPattern(scene),
  );
}

function remarksOn(repair: Repair, listing: Listing, cures: boolean): Remark[] {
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
