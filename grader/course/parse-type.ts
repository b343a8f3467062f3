// The TypeScript types that a spec writes as text.
import type { Node, TSType, TSTypeElement, TSTypeReference } from '@babel/types';
import { distance } from 'fastest-levenshtein';
import { nearest } from '../base/nearest.ts';
import { parseTypeScript } from '../sandbox/syntax.ts';
import type { Path } from '../values/paths.ts';
import { ANY, type FieldType, OPAQUE, type Primitive, type ValueType } from '../values/type.ts';
import { flaw, type Reject } from './flaws.ts';

const primitive = (name: Primitive): ValueType => ({ kind: 'primitive', name });

const SIMPLE: Partial<Record<Node['type'], ValueType>> = {
  TSNumberKeyword: primitive('number'),
  TSStringKeyword: primitive('string'),
  TSBooleanKeyword: primitive('boolean'),
  TSNullKeyword: primitive('null'),
  TSUndefinedKeyword: primitive('undefined'),
  TSVoidKeyword: primitive('undefined'),
  TSBigIntKeyword: primitive('bigint'),
  TSFunctionType: primitive('function'),
  TSAnyKeyword: ANY,
  TSUnknownKeyword: ANY,
  TSObjectKeyword: ANY,
  NumericLiteral: primitive('number'),
  UnaryExpression: primitive('number'),
  StringLiteral: primitive('string'),
  BooleanLiteral: primitive('boolean'),
};

const LISTS = ['Array', 'ReadonlyArray', 'ArrayLike'];
const TYPED_ARRAY = /^(Float|Int|Uint)\d+(Clamped)?Array$/;
const COMMON_NAMES = [
  'number',
  'string',
  'boolean',
  'bigint',
  'Array',
  'ReadonlyArray',
  'Record',
  'Promise',
  'Float64Array',
];

/** `path` is where the text stands in the spec. `starters` may declare types that it names. */
export function parseType(text: string, path: Path, starters: string[], reject: Reject): ValueType {
  const plain = numbersType(text);
  if (plain) return plain;
  const [alias, ...rest] = statementsOf(`type Written = ${text}`);
  if (alias?.type !== 'TSTypeAliasDeclaration' || rest.length > 0) throw reject(flaw(path, (m) => m.notAType(text)));
  const beingRead = new Set<string>();

  function typeOf(node: Node | null | undefined): ValueType {
    switch (node?.type) {
      case undefined:
        return ANY;
      case 'TSArrayType':
        return { kind: 'list', item: typeOf(node.elementType) };
      case 'TSTupleType':
        return tupleOf(node.elementTypes.map((each) => ('label' in each && !each.optional ? each.elementType : each)));
      case 'TSUnionType':
        return { kind: 'union', members: node.types.map(typeOf) };
      case 'TSTypeLiteral':
        return objectOf(node.members);
      case 'TSInterfaceDeclaration':
        return objectOf(node.body.body);
      case 'TSLiteralType':
        return typeOf(node.literal);
      case 'TSTypeOperator':
        return node.operator === 'readonly' ? typeOf(node.typeAnnotation) : OPAQUE;
      case 'TSParenthesizedType':
      case 'TSTypeAnnotation':
      case 'TSTypeAliasDeclaration':
        return typeOf(node.typeAnnotation);
      case 'TSTypeReference':
        return namedType(node);
      default:
        return (node && SIMPLE[node.type]) ?? OPAQUE;
    }
  }

  function tupleOf(items: Node[]): ValueType {
    const hasFixedLength = items.every(({ type }) => !/^TS(Rest|Optional|NamedTuple)/.test(type));
    return hasFixedLength ? { kind: 'tuple', items: items.map(typeOf) } : { kind: 'list', item: OPAQUE };
  }

  function objectOf(members: TSTypeElement[]): ValueType {
    const fields: Record<string, FieldType> = {};
    for (const member of members) {
      if (member.type === 'TSIndexSignature')
        return { kind: 'dictionary', item: members.length === 1 ? typeOf(member.typeAnnotation) : OPAQUE };
      if (member.type !== 'TSPropertySignature') return OPAQUE;
      const key = 'name' in member.key ? member.key.name : 'value' in member.key ? member.key.value : '';
      fields[String(key)] = { type: typeOf(member.typeAnnotation), isOptional: member.optional ?? undefined };
    }
    return { kind: 'record', fields };
  }

  function namedType({ typeName, typeParameters }: TSTypeReference): ValueType {
    if (typeName.type !== 'Identifier') return OPAQUE;
    const { name } = typeName;
    const [first, second] = typeParameters?.params ?? [];
    if (LISTS.includes(name)) return { kind: 'list', item: typeOf(first) };
    if (TYPED_ARRAY.test(name)) return { kind: 'list', item: primitive('number') };
    if (/^(Readonly)?Set$/.test(name)) return { kind: 'Set', item: typeOf(first) };
    if (/^(Readonly)?Map$/.test(name))
      return { kind: 'Map', item: { kind: 'tuple', items: [typeOf(first), typeOf(second)] } };
    if (name === 'Date') return primitive('Date');
    if (name === 'Promise' || name === 'Readonly') return typeOf(first);
    if (name === 'Partial') return typeOf(first).kind === 'dictionary' ? typeOf(first) : OPAQUE;
    if (name === 'Record') return namesFields(first) ? OPAQUE : { kind: 'dictionary', item: typeOf(second) };
    if (/^(Number|String|Boolean|BigInt|Function)$/.test(name)) return primitive(name.toLowerCase() as Primitive);
    return ownType(name);
  }

  function ownType(name: string): ValueType {
    const isInStarter = starters.some((code) => code.match(/[\p{ID_Continue}$]+/gu)?.includes(name));
    const declaration = isInStarter ? declarationOf(name, starters) : undefined;
    if (declaration && !beingRead.has(name)) {
      beingRead.add(name);
      const type = typeOf(declaration);
      beingRead.delete(name);
      return type.kind === 'record' ? OPAQUE : type;
    }
    if (declaration || !isMisspelt(name)) return OPAQUE;
    throw reject(flaw(path, (m) => m.unknownType(name, nearest(name, COMMON_NAMES)[0] ?? 'number')));
  }

  return typeOf(alias);
}

/** Most types are numbers or lists of them, and loading the parser for those would be an eighth of a check's time. */
function numbersType(text: string): ValueType | undefined {
  if (text === 'number') return primitive('number');
  const item = text.endsWith('[]') ? numbersType(text.slice(0, -2)) : undefined;
  return item && { kind: 'list', item };
}

/** Empty for code that does not parse. */
function statementsOf(code: string): Node[] {
  try {
    return parseTypeScript(code).body;
  } catch {
    return [];
  }
}

function declarationOf(name: string, starters: string[]): Node | undefined {
  const statements = starters.flatMap(statementsOf);
  const declarations = statements.map((each) => ('declaration' in each && each.declaration) || each);
  return declarations.find((each) => 'id' in each && each.id?.type === 'Identifier' && each.id.name === name);
}

/** `Record<'m' | 'b', number>` has named fields, and `Record<string, number>` has not. */
const namesFields = (key: TSType | undefined): boolean =>
  key?.type === 'TSLiteralType' || (key?.type === 'TSUnionType' && key.types.every(namesFields));

/** A name in capitals may be declared in the reference alone, so it is doubted only when it is nearly a common one. */
function isMisspelt(name: string): boolean {
  const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
  const isNearly = (common: string): boolean =>
    distance(name.toLowerCase(), common.toLowerCase()) <= 1 || letters(name) === letters(common);
  return /^[a-z]/.test(name) || COMMON_NAMES.some(isNearly);
}
