// An npm project that carries its own copy of hanamaru, so that it needs no registry to know the name.
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { decode } from '../base/decode.ts';
import { problem } from '../base/problem.ts';
import { specMessages } from '../course/messages.ts';
import { isStudentCopy, PACKAGE_DIR, STUDENT_COMMANDS, TEMPLATES_DIR } from '../installation.ts';
import type { Dependencies } from './dependencies.ts';
import { asJson, asLines, type FilesToWrite, readFiles, under } from './files.ts';

const VENDOR_DIR = 'vendor/hanamaru';
const STAFF_COMMANDS = [...STUDENT_COMMANDS, 'grade', 'regrade', 'replay', 'verify', 'new', 'release', 'gradescope'];

export type Audience = 'students' | 'staff';

/** The files of one folder of templates, by their paths in it. */
export function readTemplates(folder: string): Record<string, string> {
  if (isStudentCopy()) throw problem(specMessages, (m) => m.noSolutions);
  const files = Object.entries(readFiles(join(PACKAGE_DIR, TEMPLATES_DIR, folder), '.'));
  return Object.fromEntries(files.map(([path, bytes]) => [path, decode(bytes as Buffer)]));
}

/** What `npm pack` ships, with a manifest that asks npm to build nothing. */
function packageFiles(audience: Audience): FilesToWrite {
  const { name, version, description, license, type, engines, bin, exports, files, dependencies } = manifest;
  const included = ['LICENSE', ...files.filter((path) => !path.startsWith('!'))];
  const listed = included.filter((path) => audience === 'staff' || path !== TEMPLATES_DIR);
  const read: FilesToWrite = Object.assign({}, ...listed.map((path) => readFiles(PACKAGE_DIR, path)));
  return {
    ...Object.fromEntries(Object.entries(read).filter(([path]) => !files.includes(`!${path}`))),
    'package.json': asJson({ name, version, description, license, type, engines, bin, exports, dependencies }),
  };
}

export function projectFiles(audience: Audience, { versions, files }: Dependencies): FilesToWrite {
  const commands = audience === 'staff' ? STAFF_COMMANDS : STUDENT_COMMANDS;
  return {
    'package.json': asJson({
      private: true,
      type: 'module',
      engines: manifest.engines,
      scripts: Object.fromEntries(
        commands.map((name) => [name, `node ${VENDOR_DIR}/${manifest.bin.hanamaru} ${name}`]),
      ),
      dependencies: { hanamaru: `file:${VENDOR_DIR}`, ...versions },
      allowScripts: manifest.allowScripts,
    }),
    // A user's own ignore rules, or an enclosing repository's, often name these folders.
    '.gitignore': asLines(
      'node_modules/',
      '/handin/',
      ...(audience === 'staff' ? ['/work/', 'grades/', 'autograder*.zip'] : ['!/work/']),
      '!/vendor/',
      '!/vendor/**/dist/',
    ),
    '.gitattributes': asLines('* text=auto eol=lf'),
    ...files,
    ...under(VENDOR_DIR, packageFiles(audience)),
  };
}
