// What a course supplies, for a project that is installed elsewhere. Packages go at the same versions.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import * as z from 'zod';
import { decode } from '../base/decode.ts';
import type { Course } from '../course/course.ts';
import { findImage, imagePathsIn } from '../course/markup/images.ts';
import { sourcesOf } from '../course/markup/texts.ts';
import { packageDir } from '../course/packages.ts';
import { providedFile } from '../course/provided.ts';
import { type FilesToWrite, under } from './files.ts';

export interface Dependencies {
  /** As `package.json` lists them. */
  versions: Record<string, string>;
  /** Copies of those that no registry has. */
  files: FilesToWrite;
}

const ranges = z.record(z.string(), z.string()).optional();
const manifestSchema = z.object({ version: z.string().optional(), dependencies: ranges, devDependencies: ranges });

function manifestIn(dir: string): z.output<typeof manifestSchema> {
  const path = join(dir, 'package.json');
  return existsSync(path) ? manifestSchema.parse(JSON.parse(decode(readFileSync(path)))) : {};
}

export function dependenciesOf(course: Course, ids: string[]): Dependencies {
  const found: Dependencies = { versions: {}, files: {} };
  for (const name of new Set(ids.flatMap((id) => course.exercise(id).packages))) {
    const dir = packageDir(course.dir, name) as string;
    const { dependencies, devDependencies } = manifestIn(dir.slice(0, dir.lastIndexOf('node_modules')));
    const { version } = manifestIn(dir);
    const isFromRegistry =
      version !== undefined && /^[^:/]+$/.test({ ...devDependencies, ...dependencies }[name] ?? '');
    found.versions[name] = isFromRegistry ? version : `file:vendor/${name}`;
    if (!isFromRegistry) Object.assign(found.files, under(`vendor/${name}`, filesOfPackage(dir)));
  }
  return found;
}

/** npm installs what it depends on afresh. */
function filesOfPackage(dir: string): FilesToWrite {
  const files = readdirSync(`${dir}${sep}`, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(dir, join(parentPath, name)).replaceAll(sep, '/'));
  const own = paths.filter((path) => !/(^|\/)(node_modules\/|\.)/.test(path));
  return Object.fromEntries(own.map((path) => [path, readFileSync(join(dir, path))]));
}

export function providedFiles(course: Course, ids: string[]): FilesToWrite {
  const paths = ids.flatMap((id) => course.exercise(id).provided);
  return Object.fromEntries(paths.map((path) => [`exercises/${path}`, readFileSync(providedFile(course.dir, path))]));
}

/** Those that the exercises' texts show. One that cannot be shown is left out, and is for `verify` to report. */
export function imageFiles(course: Course, ids: string[]): FilesToWrite {
  const paths = ids.flatMap((id) => sourcesOf(course.exercise(id))).flatMap(({ source }) => imagePathsIn(source));
  return Object.fromEntries(
    paths.flatMap((path) => {
      const image = findImage(course.dir, path);
      return 'file' in image ? [[path, readFileSync(image.file)]] : [];
    }),
  );
}
