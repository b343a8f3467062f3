// One failed exercise, examined as a teaching assistant would: first what its error says, and then how it runs.
import { NOT_WRITTEN } from '../course/stubs.ts';
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import type { Remark } from '../diagnose/remark.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { Listing } from './code/listing.ts';
import type { Examination, Subject } from './examination.ts';
import { examineRun, remarksOn } from './examine-run.ts';
import { Lab } from './lab.ts';
import { findKnownError } from './remarks/errors.ts';
import { findBadImport } from './remarks/imports.ts';
import { findFence, findSyntaxSlip } from './remarks/syntax.ts';
import { Repairs } from './repairs.ts';
import { type Scene, setScene } from './scene.ts';

export async function examine(subject: Subject): Promise<Examination> {
  const { verdict, bundle } = subject;
  const ending = (verdict.loadFailure ?? verdict.visible?.failures[0]?.got) as Outcome;
  const place = 'at' in ending && ending.at ? { file: ending.at.file, line: ending.at.line } : undefined;
  const text = bundle.sources.find(({ path }) => path === place?.file)?.text;
  const crash = text === undefined ? undefined : place;

  const [fence] = verdict.loadFailure ? bundle.sources.flatMap((source) => findFence(source) ?? []) : [];
  if (fence) return { remarks: [fence] };
  if (ending.kind === 'stopped' && ending.reason === 'syntax' && crash) {
    if (verdict.diagnosis && !blamedImport(verdict.diagnosis)) return { remarks: [], at: crash };
    const found = findSyntaxSlip(text ?? '', ending.detail ?? '', crash);
    return 'id' in found ? { remarks: [found] } : { remarks: [], at: found };
  }
  if (ending.kind === 'stopped' && ending.reason === 'no-export') {
    const line = Number(verdict.diagnosis?.line);
    return { remarks: [], at: line && verdict.file ? { file: verdict.file, line } : undefined };
  }
  if (ending.kind === 'stopped' && /^(refused|missing)-/.test(ending.reason)) return { remarks: [], at: crash };
  // No one case is to blame when all together took too long, and running them again would take as long.
  if (ending.kind === 'stopped' && ending.reason === 'time' && ending.detail) return { remarks: [] };
  if (ending.kind === 'broke' && ending.rule === 'forbid') return { remarks: [], at: crash };

  const message = ending.kind === 'threw' ? ending.message : '';
  const known = crash && findKnownError(message, crash, text ?? '');
  if (known) return { remarks: [known], isWholeCause: !blamedImport(verdict.diagnosis) };
  if (message === `Error: ${NOT_WRITTEN}`) return { remarks: [], at: crash };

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
