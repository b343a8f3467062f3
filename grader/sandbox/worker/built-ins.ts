import { Stopped, stopped } from './failure.ts';
import { createFs } from './fs.ts';
import type { Realm } from './realm.ts';
import { standIn } from './stand-in.ts';

/** Node's own modules that only compute: none of them reaches a file, a socket or a process. */
const HARMLESS = [
  ...['assert', 'assert/strict', 'buffer', 'events', 'path', 'path/posix', 'path/win32', 'querystring'],
  ...['readline', 'readline/promises', 'stream', 'stream/consumers', 'stream/promises', 'string_decoder'],
  ...['url', 'util/types'],
];

const UTILITIES = [
  ...['format', 'formatWithOptions', 'inspect', 'styleText', 'stripVTControlCharacters', 'toUSVString', 'diff'],
  ...['isDeepStrictEqual', 'types', 'promisify', 'callbackify', 'inherits', 'deprecate', 'debuglog', 'parseArgs'],
  ...['TextEncoder', 'TextDecoder', 'MIMEType', 'MIMEParams'],
];

/** The whole list of modules that a submission can import. Any other is refused by name. */
export function createBuiltIn(specifier: string, realm: Realm, ownRequire: unknown): unknown {
  const name = specifier.replace(/^node:/, '');
  const real = (): object => require(`node:${name}`);
  if (HARMLESS.includes(name)) return real();
  switch (name) {
    case 'fs':
      return createFs(realm);
    case 'fs/promises':
      return createFs(realm).promises;
    case 'process':
    case 'console':
      return realm.global[name];
    case 'timers':
      return standIn(name, real(), [], realm.timers.callbacks);
    case 'timers/promises':
      return standIn(name, real(), [], realm.timers.promises);
    case 'perf_hooks':
      return standIn(name, real(), [], { performance: realm.global.performance });
    case 'util':
      return standIn(name, real(), UTILITIES, {});
    case 'os':
      return standIn(name, real(), ['arch', 'platform', 'endianness', 'type'], { EOL: '\n' });
    case 'module':
      return standIn(name, real(), [], { createRequire: () => ownRequire });
    default:
      throw new Stopped(stopped('refused-import', specifier));
  }
}
