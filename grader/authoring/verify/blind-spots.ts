// The slips that a student might make, made in the reference: those that change an answer and that no case catches.
import type { Course } from '../../course/course.ts';
import { judgeSealed } from '../../judge/assess.ts';
import { Listing } from '../../pinpoint/code/listing.ts';
import type { Edit } from '../../pinpoint/edits/editor.ts';
import { editorOf, editsOf, reachedIn, SLIPS } from '../../pinpoint/edits/index.ts';
import { type Experiment, Lab } from '../../pinpoint/lab.ts';
import { type Mend, mendOf } from '../../pinpoint/mend.ts';
import { FUEL } from '../../pinpoint/scene.ts';
import { withRunner } from '../../sandbox/runner.ts';
import { Submission } from '../../submission/submission.ts';
import { folderOf, textFile } from '../../submission/tree.ts';
import { solutionsOf } from '../../suite/reference.ts';
import { type Case, isDiagnosable, type Suite } from '../../suite/suite.ts';
import { abridge } from '../../values/abridge.ts';
import { meets } from '../../values/compare.ts';
import { formatValue } from '../../values/format.ts';
import type { BlindSpot } from './findings.ts';
import { inputsNear } from './nearby-inputs.ts';

const MAX = { cost: 3, edits: 150, survivors: 12, probes: 50, spots: 3, turnsOfAProbe: 2000, work: 6000 };
/** Only an edit to code that looks out for odd inputs is held to inputs that the generator does not make. */
const LOOKS_OUT = /^(condition|extra-line|extra-part|branches|start-value)$/;

type Timed = Case & { turns: number };

/** `others` are the suite on other seeds. */
export async function findBlindSpots(course: Course, suite: Suite, others: Suite[]): Promise<BlindSpot[]> {
  const { exercise, visible, hidden } = suite;
  const solutions = solutionsOf(course);
  return withRunner(course.memoryMB, solutions, async (runner) => {
    const source = await solutions.resolve('', `./${exercise.file}.ts`);
    const bundle = 'text' in source && (await runner.bundle(source, exercise.supplies));
    const listing = bundle && Listing.of(bundle);
    if (!listing) return [];
    const lab = new Lab(exercise, listing, bundle, runner);
    const all = [...visible, ...hidden];
    const cases = await answered(lab, all.filter(isDiagnosable));

    const survivors = await thoseThatPass(lab, await likelySlips(lab, cases), cases);
    if (survivors.length === 0) return [];
    const thresholds = [
      ...new Set(listing.nodes.flatMap((node) => (node.type === 'NumericLiteral' && node.value > 2 ? node.value : []))),
    ];
    const nearby = cases
      .slice(0, 3)
      .concat(cases.filter(({ turns }) => turns > 3).slice(0, 2))
      .flatMap((asked) =>
        inputsNear(asked.input, thresholds).map((input) => ({
          ...asked,
          input,
          encoded: exercise.contract.encode(input),
        })),
      );
    const usual = await probes(
      lab,
      others.flatMap((other) => other.hidden),
    );
    const odd = await probes(lab, nearby);
    // What could not be run here may be just the case that catches it.
    const unrun = all.filter((asked) => !cases.some(({ encoded }) => encoded === asked.encoded));

    const spots: BlindSpot[] = [];
    for (const edit of survivors.slice(0, MAX.survivors)) {
      const { at, before, after, cured } = mendOf([edit], listing, true) as Required<Mend>;
      if (spots.length === MAX.spots || spots.some((spot) => spot.at.line === at.line)) continue;
      const tried = LOOKS_OUT.test(edit.kind) ? [...usual, ...odd] : usual;
      const results = await lab.run(tried.map((asked) => experimentOf(edit, asked)));
      const witness = tried.find((asked, index) => !meets(asked, results[index]?.outcome ?? asked.expected));
      if (witness && (await passes(course, suite, unrun, cured)))
        spots.push({ at, before, after, input: formatValue(abridge(witness.input)) });
    }
    return spots;
  });
}

const experimentOf = ({ splices }: Edit, asked: Timed): Experiment => ({
  splices,
  asked,
  fuel: FUEL.least + 3 * asked.turns,
});

/** Each with the reference's answer here, quickest first. Those that it does not finish are left out. */
async function answered(lab: Lab, cases: Case[], fuel = FUEL.most): Promise<Timed[]> {
  const results = await lab.run(cases.map((asked) => ({ splices: [], asked, fuel })));
  const timed = results.flatMap(({ outcome, turns }, index) => {
    const asked = cases[index] as Case;
    if (outcome.kind === 'stopped' || outcome.kind === 'broke') return [];
    return { ...asked, turns, expected: outcome.kind === 'threw' ? { ...outcome, message: '' } : outcome };
  });
  return timed.sort((a, b) => a.turns - b.turns);
}

/** An input on which the reference gives NaN, or throws, is most likely not one that the task allows. */
async function probes(lab: Lab, cases: Case[]): Promise<Timed[]> {
  const shortest = cases.toSorted((a, b) => a.encoded.length - b.encoded.length).filter(isDiagnosable);
  const timed = await answered(lab, shortest.slice(0, 2 * MAX.probes), MAX.turnsOfAProbe);
  return timed.filter(
    ({ expected }) => expected.kind !== 'threw' && !/NaN|Infinity|undefined/.test(JSON.stringify(expected)),
  );
}

async function likelySlips(lab: Lab, cases: Timed[]): Promise<Edit[]> {
  const light = cases.filter(({ turns }) => turns < MAX.turnsOfAProbe);
  const runs = await lab.observe([...light.slice(0, 3), ...light.slice(-1)], FUEL.least);
  const editor = editorOf(lab, runs, []);
  const own = reachedIn(editor.seen).filter((node) => lab.listing.fileOf(node).index === 0);
  const edits = editsOf(own, SLIPS, editor).filter(({ cost }) => cost <= MAX.cost);
  return edits.sort((a, b) => a.cost - b.cost).slice(0, MAX.edits);
}

/** Empty if that is too much work to find out. */
async function thoseThatPass(lab: Lab, edits: Edit[], cases: Timed[]): Promise<Edit[]> {
  let passing = edits;
  for (const asked of cases) {
    if (lab.work > MAX.work) return [];
    const results = await lab.run(passing.map((edit) => experimentOf(edit, asked)));
    passing = passing.filter((_, index) => meets(asked, results[index]?.outcome ?? asked.expected));
  }
  return passing;
}

async function passes(course: Course, suite: Suite, cases: Case[], files: Record<string, string>): Promise<boolean> {
  if (cases.length === 0) return true;
  const { file } = suite.exercise;
  const path = `${file}.ts`;
  const submission = Submission.ofFiles(folderOf('', []), {
    [file]: { path, entry: textFile(path, files[path] ?? '') },
  });
  const { exercises } = await judgeSealed(
    course,
    submission,
    [{ ...suite, visible: cases, hidden: [], fingerprints: [] }],
    solutionsOf(course),
  );
  return exercises[0]?.status === 'passed';
}
