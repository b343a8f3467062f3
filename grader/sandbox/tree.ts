// Walking a syntax tree. The parser is apart, since pages load this.
import type { Node } from '@babel/types';

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === 'string';

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const member of Object.values(node)) {
    if (isNode(member)) children.push(member);
    else if (Array.isArray(member)) for (const item of member) if (isNode(item)) children.push(item);
  }
  return children;
}

/** Every node of a tree, parents before their children. */
export function nodesIn(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}
