// An import of a name that the other file does not export. It fails before any line runs, so the error has no place.
import type { Node } from '@babel/types';
import { nearest } from '../../base/nearest.ts';
import type { Remark } from '../../diagnose/remark.ts';
import type { Bundle } from '../../sandbox/bundle.ts';
import type { ListedFile, Listing } from '../code/listing.ts';
import { targetsIn } from '../code/shapes.ts';

export interface BadImport {
  remark: Remark;
  /** Code for the end of the other file, by its path, with which the import would work. */
  bridge?: Record<string, string>;
}

const NOT_PROVIDED = /module '(.+)' does not provide an export named '(.+)'/;

export function findBadImport(message: string, listing: Listing, { modules }: Bundle): BadImport | undefined {
  const [, specifier, name] = NOT_PROVIDED.exec(message) ?? [];
  const statement = listing.nodes.find((node) => node.type === 'ImportDeclaration' && node.source.value === specifier);
  if (!name || !specifier || statement?.type !== 'ImportDeclaration') return undefined;
  const at = listing.lineOf(statement);
  const other = listing.files.find(
    ({ index }) => index === modules[listing.fileOf(statement).index]?.imports[specifier],
  );
  const has = other ? exportsOf(other, listing) : [];
  const local = listing.textOf(statement.specifiers[0] as Node);
  const meant = nearest(name === 'default' ? local : name, has)[0] ?? (has.length === 1 ? has[0] : undefined);
  if (name === 'default') return { remark: { id: 'default-import', at, name: meant ?? local } };
  const bridge = other && meant ? { [other.path]: `export { ${meant} as ${name} };` } : undefined;
  return { remark: { id: 'not-exported', at, name, file: other?.path ?? specifier, has }, bridge };
}

function exportsOf({ program }: ListedFile, listing: Listing): string[] {
  return program.body.flatMap((statement) => {
    if (statement.type !== 'ExportNamedDeclaration') return [];
    const { declaration, specifiers } = statement;
    const named = declaration && 'id' in declaration && declaration.id ? [declaration.id] : targetsIn(declaration);
    return [
      ...named.map((node) => listing.textOf(node)),
      ...specifiers.flatMap(({ exported }) => ('name' in exported ? exported.name : [])),
    ];
  });
}
