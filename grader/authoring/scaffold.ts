// The files of a new exercise, and of a new course.
import { isScalar, parseDocument, stringify, visit } from 'yaml';
import manifest from '../../package.json' with { type: 'json' };
import { COURSE_KEY_FILE } from '../course/course.ts';
import { looseName } from '../course/ids.ts';
import { keyFileOf } from '../course/key-file.ts';
import type { Language } from '../text/language.ts';
import { authoringMessages } from '../text/messages/authoring.ts';
import { problem } from '../text/problem.ts';
import { asJson, type Files } from './files.ts';
import { projectFiles, readTemplate } from './project.ts';
import { newSeed, seedFile } from './seed.ts';
import { SPEC_SCHEMA_FILE, specJsonSchema } from './spec-schema.ts';

export const FIRST_ID = 'ex01';

/** An id is a file's name on any system, and students' files are matched to it loosely. */
export function checkNewId(id: string, ids: string[]): void {
  if (!/^\p{L}[\p{L}\p{N}_-]*$/u.test(id) || looseName(id) === 'course')
    throw problem(authoringMessages, (m) => m.badId(id));
  const taken = ids.find((other) => looseName(other) === looseName(id));
  if (taken) throw problem(authoringMessages, (m) => m.idTaken(taken));
}

/** The template has every language. With just one, each text becomes a plain string. */
function specIn([language, ...others]: Language[]): string {
  const template = readTemplate('exercise/first.yaml');
  if (others.length > 0) return template;
  const document = parseDocument(template);
  visit(document, {
    Map(_key, map) {
      const text = map.get(language, true);
      return isScalar(text) ? text : undefined;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function exerciseFiles(id: string, languages: Language[], hasSchema: boolean): Files {
  return {
    [`exercises/${id}.yaml`]: hasSchema ? specIn(languages) : specIn(languages).replace(/^#.*\n/, ''),
    [`solutions/${id}.ts`]: readTemplate('exercise/first.ts'),
    [keyFileOf(id)]: readTemplate('exercise/first.key.ts').replace("'./first'", `'./${id}'`),
  };
}

export function courseFiles(title: string, language: Language): Files {
  const { typescript, '@types/node': nodeTypes } = manifest.devDependencies;
  const compilerOptions = {
    target: 'es2023',
    module: 'preserve',
    types: ['node'],
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  };
  return {
    ...projectFiles('staff', { devDependencies: { '@types/node': nodeTypes, typescript } }),
    'exercises/course.yaml': stringify({ title, language }),
    ...exerciseFiles(FIRST_ID, [language], true),
    [COURSE_KEY_FILE]: seedFile(newSeed(), language),
    'solutions/tsconfig.json': asJson({ compilerOptions }),
    [SPEC_SCHEMA_FILE]: asJson(specJsonSchema()),
  };
}
