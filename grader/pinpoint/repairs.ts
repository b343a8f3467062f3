// The smallest edit that would pass; failing that, one that is shown to help.
import type { Node } from '@babel/types';
import type { Line } from '../diagnose/remark.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { contentOf } from '../values/answer.ts';
import { leafValuesOf } from '../values/paths.ts';
import { isLoop } from './code/shapes.ts';
import type { Edit, Editor } from './edits/editor.ts';
import { COST_OF_THE_LIKELIEST, editorOf, editsOf, LIKELY_SLIPS, reachedIn, SLIPS, TRAPS } from './edits/index.ts';
import { allAtOnce, twinsAmong } from './edits/twins.ts';
import { hasTellingAnswers, maxBelievableCost } from './evidence.ts';
import { costOf, likelyPairs, pairsWith } from './pairs.ts';
import { progressOn } from './progress.ts';
import { FUEL, type Scene } from './scene.ts';
import { type Effect, effectsOf, type Repair, search, type Tried } from './search.ts';

/** In the lab's units of work: for single edits, briefly or in full, and for each search of pairs. */
const LIMITS = { brief: 500, single: 2100, pairs: 1100 };
const MAX_SECOND_EDITS = 500;
const MAX_HELPERS_TRIED = 10;
/** A part can come right by chance, but hardly so many different ones. */
const PARTS_THAT_CONVINCE = 3;
/** There are so many edits of these kinds that one will often suit a corner of the cases. */
const ANYTHING_GOES = /variable|missing-part/;
const MAX_COST_OF_OFF_BY_ONE = 2.5;
const MAX_COST_OF_A_HELPER = 4.7;

export class Repairs {
  readonly #tried: Tried[] = [];

  private constructor(
    private readonly scene: Scene,
    private readonly editor: Editor,
    private readonly reached: Node[],
  ) {}

  static async of(scene: Scene): Promise<Repairs> {
    const { lab, cases, sieve, failing, observed } = scene;
    // The case that is shown may be an empty list, which reaches little of the code.
    const busiest = cases.filter(({ turns }) => turns < FUEL.least / 10).sort((a, b) => b.turns - a.turns)[0];
    const others = [...new Set([busiest ?? sieve, sieve])].filter((each) => each !== failing);
    const runs = [
      ...(await lab.observe(
        others.map(({ asked }) => asked),
        FUEL.watched,
      )),
      observed,
    ];
    const texts = leafValuesOf(contentOf(failing.asked.expected)).filter((leaf) => typeof leaf === 'string');
    const editor = editorOf(lab, runs, texts);
    return new Repairs(scene, editor, reachedIn(editor.seen));
  }

  /** Traps that bear on the failure, one that cures it first. */
  async traps(): Promise<Effect[]> {
    const { scene } = this;
    const isFair = ({ node, kind }: Edit): boolean => scene.isSuspect(node) || kind === 'changes-argument';
    const each = editsOf(scene.listing.nodes, TRAPS, this.editor).filter(isFair);
    const reached = each.filter(({ node }) => this.reached.includes(node));
    const edits = [
      ...reached.slice(0, MAX_HELPERS_TRIED),
      ...twinsAmong(each, scene.listing),
      ...allAtOnce(reached.filter(({ kind }) => !MAY_BE_MEANT.test(kind))),
    ];
    const effects = await effectsOf(
      edits.map((edit) => [edit]),
      scene,
    );
    const bearing = effects.filter((effect) => effect.cures || (effect.changesFailure && isSure(effect, scene)));
    return bearing.sort((a, b) => Number(b.cures) - Number(a.cures) || b.gained.length - a.gained.length);
  }

  /** `isBrief` where the cause is known already, and only its line is sought. */
  async single(isBrief = false): Promise<Repair | undefined> {
    const { scene } = this;
    const forbidden = scene.lab.exercise.forbid.map((name) => `${name.split('.').at(-1)}(`);
    const isAllowed = ({ splices }: Edit): boolean =>
      splices.every(({ parts }) =>
        parts.every((part) => typeof part !== 'string' || !forbidden.some((name) => part.includes(name))),
      );
    const nodes = scene.listing.nodes.filter(scene.isSuspect);
    const reached = new Set(this.reached);
    const searchAmong = async (edits: Edit[], costs: (cost: number) => boolean): Promise<Repair | undefined> => {
      const wanted = edits.filter((edit) => reached.has(edit.node) && costs(edit.cost) && isAllowed(edit));
      const repairs = wanted.sort((a, b) => a.cost - b.cost).map((edit) => [edit]);
      const { cures, tried } = await search(repairs, scene, isBrief ? LIMITS.brief : LIMITS.single);
      this.#tried.push(...tried);
      return likeliest(cures);
    };

    // Making all the edits takes longer than trying the likeliest.
    const likely = await searchAmong(
      editsOf(nodes, LIKELY_SLIPS, this.editor),
      (cost) => cost <= COST_OF_THE_LIKELIEST,
    );
    if (likely) return likely;
    const all = editsOf(nodes, SLIPS, this.editor);
    const maxCost = maxBelievableCost(scene);
    return searchAmong(
      [...all, ...twinsAmong(all, scene.listing)],
      (cost) => cost > COST_OF_THE_LIKELIEST && cost <= maxCost,
    );
  }

  /** After `single`: two edits that pass together, or else one that is shown to mend a part. */
  async partial(): Promise<Pick<Effect, 'repair' | 'cures'> | undefined> {
    const { scene } = this;
    const best = await this.#mostHelpful();
    const pair =
      (best && (await this.completed(best.repair, best.stillFailing))) ??
      (await this.#firstCure(likelyPairs(this.#tried, scene), scene));
    if (pair) return { repair: pair, cures: true };
    const failing = scene.cases.filter(({ passes }) => !passes).length;
    const isConvincing =
      best &&
      new Set(best.gained).size >= PARTS_THAT_CONVINCE &&
      ((hasTellingAnswers(scene) && !ANYTHING_GOES.test(best.repair[0]?.kind ?? '')) || best.mended >= failing / 2);
    return isConvincing ? best : undefined;
  }

  /** Of the edits that make more parts of the answers right, and none wrong. */
  async #mostHelpful(): Promise<Effect | undefined> {
    const { asked, outcome: before } = this.scene.sieve;
    const promising = this.#tried
      .filter(({ repair }) => costOf(repair) <= MAX_COST_OF_A_HELPER)
      .filter(({ outcome }) => {
        const { gained, lost } = progressOn(asked, before, outcome);
        return gained.length > 0 && lost === 0;
      });
    const effects = await effectsOf(
      promising.slice(0, 2 * MAX_HELPERS_TRIED).map(({ repair }) => repair),
      this.scene,
    );
    return effects.filter(({ lost }) => lost === 0).sort((a, b) => b.gained.length - a.gained.length)[0];
  }

  /** After `single`: an edit to the head of a loop around this line that ends a crash or a NaN. */
  bounding({ file, line }: Line): Repair | undefined {
    const isAnswer = (outcome: Outcome): boolean =>
      (outcome.kind === 'returned' || outcome.kind === 'printed') &&
      !/NaN|undefined|Infinity/.test(JSON.stringify(outcome));
    if (isAnswer(this.scene.sieve.outcome)) return undefined;
    const isOffByOne = ([edit]: Repair): boolean =>
      /^loop-(start|end)$/.test(edit?.kind ?? '') && (edit?.cost ?? 0) < MAX_COST_OF_OFF_BY_ONE;
    const { listing } = this.scene;
    const loops = listing
      .nodesAt({ file, line })
      .flatMap((node) => listing.around(node).filter(({ type }) => type === 'ForStatement'));
    const isAround = ([edit]: Repair): boolean =>
      loops.some((loop) => edit && listing.around(edit.node).find(isLoop) === loop);
    return this.#tried.find(({ repair, outcome }) => isOffByOne(repair) && isAround(repair) && isAnswer(outcome))
      ?.repair;
  }

  /** After `single`: `first`, with a second edit that makes it pass. `sieve` is a case that it fails alone. */
  completed(first: Repair, sieve = this.scene.sieve): Promise<Repair | undefined> {
    const cases = [sieve, ...this.scene.cases.filter((each) => each !== sieve)];
    return this.#firstCure(pairsWith(first, this.#tried.slice(0, MAX_SECOND_EDITS)), { ...this.scene, sieve, cases });
  }

  async #firstCure(pairs: Repair[], scene: Scene): Promise<Repair | undefined> {
    const maxCost = maxBelievableCost(scene) + 1;
    const believable = pairs.filter((pair) => costOf(pair) <= maxCost);
    return likeliest((await search(believable, scene, scene.lab.work + LIMITS.pairs)).cures);
  }
}

/** Code may well be meant like this, and mending it changes an answer all the same. So it must get better. */
const MAY_BE_MEANT =
  /changes-argument|kept-state|hides-name|sorts-in-place|list-as-condition|zero-is-false|comment-division|replaces-parameter/;

function isSure({ repair: [edit], gained, broken }: Effect, { failing }: Scene): boolean {
  if (edit?.kind === 'changes-argument' && failing.outcome.kind === 'broke')
    return failing.outcome.rule === 'unchanged';
  const isOfVariable =
    edit?.kind === 'bare-alternative' && 'right' in edit.node && edit.node.right?.type === 'Identifier';
  return !(isOfVariable || MAY_BE_MEANT.test(edit?.kind ?? '')) || (gained.length > 0 && broken === 0);
}

/** Of equal ones, the last in the code: what is missing from a result is mostly missing where it is finished. */
function likeliest(cures: Repair[]): Repair | undefined {
  const least = Math.min(...cures.map(costOf));
  return cures.findLast((repair) => costOf(repair) === least);
}
