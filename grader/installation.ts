import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

export const VERSION = manifest.version;

/** The package's own folder. This file and the built code in `dist/` both lie one level below it. */
export const PACKAGE_DIR = fileURLToPath(new URL('..', import.meta.url));
