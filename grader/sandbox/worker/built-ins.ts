import util from 'node:util';
import { Stopped, stopped } from './failure.ts';
import { createFs } from './fs.ts';
import type { Realm } from './realm.ts';

/** Node's own modules that only compute: none of them reaches a file, a socket or a process. */
const HARMLESS = [
  'assert',
  'assert/strict',
  'buffer',
  'events',
  'path',
  'readline',
  'readline/promises',
  'stream',
  'stream/consumers',
  'string_decoder',
  'url',
];

const UTILITIES = [
  'format',
  'inspect',
  'isDeepStrictEqual',
  'promisify',
  'inherits',
  'deprecate',
  'types',
  'TextEncoder',
  'TextDecoder',
] as const;

/** The whole list of modules that a submission can import. Any other is refused by name. */
export function createBuiltIn(specifier: string, realm: Realm, ownRequire: unknown): unknown {
  const name = specifier.replace(/^node:/, '');
  if (HARMLESS.includes(name)) return require(`node:${name}`);
  switch (name) {
    case 'fs':
      return createFs(realm.stdio);
    case 'fs/promises':
      return createFs(realm.stdio).promises;
    case 'process':
    case 'console':
      return realm.global[name];
    case 'timers':
      return realm.timers.callbacks;
    case 'timers/promises':
      return realm.timers.promises;
    case 'perf_hooks':
      return { performance: realm.global.performance };
    case 'util':
      return Object.fromEntries(UTILITIES.map((utility) => [utility, util[utility]]));
    case 'os':
      return { EOL: '\n' };
    case 'module':
      return { createRequire: () => ownRequire };
    default:
      throw new Stopped(stopped('refused-import', specifier));
  }
}
