import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

export const VERSION = manifest.version;

/** The package's own folder. This file and the built code in `dist/` both lie one level below it. */
export const PACKAGE_DIR = fileURLToPath(new URL('..', import.meta.url));

/** A page's styles or script. */
export const builtFile = (name: string): string => readFileSync(join(PACKAGE_DIR, 'dist', name), 'utf8');

/** Large libraries that many checks do not need. Each is built into a file of its own. */
export const LATE_LIBRARIES = ['@babel/parser', 'encoding-japanese', 'markdown-it', 'temml'] as const;

const load = createRequire(import.meta.url);

export const lateLibrary = <Library>(name: (typeof LATE_LIBRARIES)[number]): Library =>
  load(join(PACKAGE_DIR, 'dist', `${basename(name)}.cjs`));

/** Kept out of the bundle and out of the students' edition: a course may still be using the template's solver. */
export const TEMPLATES_DIR = 'grader/authoring/templates';
export const STUDENT_COMMANDS = ['check', 'show', 'hint', 'try', 'watch', 'handin'] as const;

/** Whether this is the copy of the package inside a students' edition. */
export const isStudentCopy = (): boolean => !existsSync(join(PACKAGE_DIR, TEMPLATES_DIR));
