import { flaw, type Reject } from '../flaws.ts';
import { functionKind } from './function.ts';
import type { Kind } from './kind.ts';
import { programKind } from './program.ts';
import { scriptKind } from './script.ts';

/** A spec is of the first kind whose marker it has. */
export const KINDS: Kind[] = [programKind, scriptKind, functionKind];

export const kindOf = (spec: Record<string, unknown>): Kind => KINDS.find(({ marker }) => spec[marker]) ?? functionKind;

/** Refuses the keys of a spec, or of a case, that only other kinds have. */
export function refuseForeignKeys(
  written: Record<string, unknown>,
  kind: Kind,
  part: 'specKeys' | 'caseKeys',
  reject: Reject,
): void {
  const flaws = Object.keys(written).flatMap((key) => {
    const isUsed = written[key] !== undefined && written[key] !== false;
    const owner = isUsed && !(key in kind[part]) && KINDS.findLast((other) => key in other[part]);
    return owner ? flaw([key], (m, language) => m.foreignKey(kind.noun[language], key, kind.marker, owner.marker)) : [];
  });
  if (flaws.length > 0) throw reject(...flaws);
}
