// What every maker of edits works with.
import type { Identifier, Node } from '@babel/types';
import type { Slip, Trap } from '../../diagnose/remark.ts';
import { endOf, type Listing, type Span, startOf } from '../code/listing.ts';
import { mentionsOf, variableOf, variablesAt } from '../code/scope.ts';
import { functionAround, isLoop, isPure, isTest, isValue, statementsIn } from '../code/shapes.ts';
import type { Part, Splice } from '../code/splice.ts';
import type { Snapshot, Sort } from '../snapshot.ts';

/** One small change to the code. */
export interface Edit {
  kind: Slip | Trap;
  /** Set for a trap. */
  name?: string;
  /** What to point to. */
  node: Node;
  /** From 1 to 7: the likelier the slip, the less. */
  cost: number;
  splices: Splice[];
}

export type EditMaker = (node: Node, editor: Editor) => Iterable<Edit>;

/** An expression that could be written at some place. A compound one is more than a variable. */
export interface Expression {
  text: string;
  isCompound: boolean;
}

const TIGHT = /^(Identifier|\w+Literal|(Member|Call|This|Array)Expression)$/;
const BINDS_TIGHTLY = /^(Binary|Logical|Unary|Member)Expression$/;

export class Editor {
  readonly listing: Listing;
  readonly #sorts = new Map<Identifier, Sort | undefined>();
  readonly #terms = new Map<string, Expression[]>();

  /** `words` are those of the right answer, and `numbers` those of the task and the code. */
  constructor(
    readonly seen: Snapshot,
    readonly numbers: number[],
    readonly words: string[],
  ) {
    this.listing = seen.listing;
  }

  /** Replaces an expression. Within an index, the head of a loop or a condition, the slip is named for that. */
  change(node: Node, kind: Slip, cost: number, ...parts: Part[]): Edit {
    return { kind: this.roleOf(node) ?? kind, node, cost, splices: [this.splice(node, node, parts)] };
  }

  /** The same, for an expression with an operator, which may need brackets where it goes. */
  expand(node: Node, kind: Slip, cost: number, ...parts: Part[]): Edit {
    const parent = this.listing.parentOf(node);
    const isIndex = parent?.type === 'MemberExpression' && parent.property === node;
    const needsBrackets = BINDS_TIGHTLY.test(parent?.type ?? '') && !isIndex && !node.extra?.parenthesized;
    return this.change(node, kind, cost, ...(needsBrackets ? ['(', ...parts, ')'] : parts));
  }

  /** An edit whose kind is the same wherever it is. */
  edit(node: Node, kind: Slip, cost: number, ...splices: Splice[]): Edit {
    return { kind, node, cost, splices };
  }

  trap(node: Node, kind: Trap, name: string, ...splices: Splice[]): Edit {
    return { kind, name, node, cost: 1, splices };
  }

  /** `span` lies in the same file as `node`. */
  splice(node: Node, span: Span, parts: Part[]): Splice {
    return { file: this.listing.fileOf(node), start: startOf(span), end: endOf(span), parts };
  }

  replace(node: Node, ...parts: Part[]): Splice {
    return this.splice(node, node, parts);
  }

  insertAt(node: Node, position: number, ...parts: Part[]): Splice {
    return this.splice(node, { start: position, end: position }, parts);
  }

  remove(statement: Node): Splice {
    return this.replace(statement, statementsIn(this.listing.parentOf(statement)) ? '' : '{}');
  }

  /** Replaces the operator that follows `left`. */
  replaceOperator(node: Node & { left: Node; operator: string }, operator: string): Splice {
    const start = this.listing.fileOf(node).code.indexOf(node.operator, endOf(node.left));
    return this.splice(node, { start, end: start + node.operator.length }, [operator]);
  }

  /** The node, fit to stand beside any operator. */
  operand(node: Node): Part[] {
    return TIGHT.test(node.type) ? [node] : ['(', node, ')'];
  }

  roleOf(node: Node): Slip | undefined {
    for (const each of this.listing.around(node)) {
      const parent = this.listing.parentOf(each);
      if (parent?.type === 'MemberExpression' && parent.property === each && parent.computed) return 'index';
      if (parent?.type === 'ForStatement' && parent.init === each) return 'loop-start';
      if (parent?.type === 'ForStatement' && parent.update === each) return 'loop-step';
      if (isTest(each, this.listing)) return isLoop(parent) ? 'loop-end' : 'condition';
      if (each.type.endsWith('Statement')) return undefined;
    }
    return undefined;
  }

  /** What the variable holds, when it holds anything. */
  sortOfVariable(variable: Identifier): Sort | undefined {
    if (!this.#sorts.has(variable)) {
      const sorts = mentionsOf(variable, this.listing).map((mention) => this.seen.sortOf(mention));
      this.#sorts.set(
        variable,
        sorts.find((sort) => sort && sort !== 'nothing'),
      );
    }
    return this.#sorts.get(variable);
  }

  /** The variables that have been declared by the time that `node` runs. */
  variablesFor(node: Node): Identifier[] {
    const all = variablesAt(node, this.listing);
    const fn = functionAround(node, this.listing);
    const isReady = (variable: Identifier): boolean => {
      const declarator = this.listing.around(variable).find(({ type }) => /Declarator|Statement|Function/.test(type));
      const end = declarator?.type === 'VariableDeclarator' ? endOf(declarator) : endOf(variable);
      return end <= startOf(node) || functionAround(variable, this.listing) !== fn;
    };
    // A function that is made to call itself by mistake can fill the memory faster than it uses fuel.
    const enclosing = this.listing.around(node);
    const isEnclosing = (variable: Identifier): boolean => {
      const declaration = this.listing.parentOf(variable) as Node;
      return 'id' in declaration && declaration.id === variable && enclosing.includes(declaration);
    };
    return all.filter(
      (variable) =>
        !isEnclosing(variable) && all.find(({ name }) => name === variable.name) === variable && isReady(variable),
    );
  }

  /** Variables, lengths, and items that the code names somewhere, which could be written in the place of `node`. */
  termsFor(node: Node, sort: Sort): Expression[] {
    const variables = this.variablesFor(node);
    const key = `${sort} ${variables.map((variable) => this.listing.idOf(variable))}`;
    const terms = this.#terms.get(key) ?? this.#findTerms(variables, sort);
    this.#terms.set(key, terms);
    return terms.filter(({ text }) => text !== this.listing.textOf(node));
  }

  #findTerms(variables: Identifier[], sort: Sort): Expression[] {
    const { listing } = this;
    const named = (wanted: Sort): string[] =>
      variables.filter((variable) => this.sortOfVariable(variable) === wanted).map(({ name }) => name);
    const isInScope = (part: Node): boolean => {
      const variable = variableOf(part, listing);
      return !variable || variables.some(({ name }) => name === variable.name);
    };
    const items = listing.nodes
      .filter((node) => node.type === 'MemberExpression' && isValue(node, listing) && this.seen.sortOf(node) === sort)
      .filter((node) => isPure(node, listing) && listing.within(node).every(isInScope))
      .map((node) => listing.textOf(node));
    const lengths = sort === 'number' ? [...named('list'), ...named('string')].map((name) => `${name}.length`) : [];
    return [
      ...named(sort).map((text) => ({ text, isCompound: false })),
      ...[...new Set([...lengths, ...items])].map((text) => ({ text, isCompound: true })),
    ];
  }
}
