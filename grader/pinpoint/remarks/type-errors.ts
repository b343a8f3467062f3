// What the type checker sees on the lines that ran. It reads no file but these and its own library.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Remark, TypeErrorCode } from '../../diagnose/remark.ts';
import { TYPE_ERRORS } from '../../diagnose/remark.ts';
import type { Source } from '../../sandbox/compile.ts';
import { cutShort } from '../../values/abridge.ts';
import type { Scene } from '../scene.ts';

/** Types that compute can take any amount of time and memory, and no beginner writes one. */
const COMPUTED_TYPE = /\b(type|interface|class)\s+\w+\s*<|\b(infer|keyof|extends|satisfies)\b|\$\{\s*[A-Z]/;
/** Fifty times what it needs. */
const PATIENCE_MS = 5000;
const OPTIONS = {
  strict: true,
  noImplicitAny: false,
  strictNullChecks: false,
  lib: ['lib.es2023.d.ts'],
  types: [],
  noEmit: true,
  allowImportingTsExtensions: true,
};

const isAboutBehaviour = (code: number): code is TypeErrorCode => TYPE_ERRORS.some((each) => each === code);

export async function findTypeError(
  { listing, observed, isSuspect }: Scene,
  sources: Source[],
): Promise<Remark | undefined> {
  const [own] = sources;
  if (
    !own?.path.endsWith('.ts') ||
    listing.files.length < sources.length ||
    sources.some(({ text }) => COMPUTED_TYPE.test(text))
  )
    return undefined;
  for (const { code, text, line } of await errorsIn(sources)) {
    const at = { file: own.path, line };
    const hasRun = listing.nodesAt(at).some((node) => observed.end.has(node) && isSuspect(node));
    const names = [...text.matchAll(/'(.*?)'(?!\w)|(?<=Expected |got )([\d-]+)/g)].map((match) =>
      cutShort(match[1] ?? match[2] ?? '', 60),
    );
    // Without annotations it takes `{}` and `[]` to stay empty.
    const isGuess = names.some((name) => /^(\{\}|never(\[\])?|unknown)$/.test(name));
    if (isAboutBehaviour(code) && hasRun && !isGuess) return { id: 'type-error', at, code, names };
  }
  return undefined;
}

async function errorsIn(sources: Source[]): Promise<{ code: number; text: string; line: number }[]> {
  const [{ API }, { createFileSystemWithLib }] = await Promise.all([
    import('typescript/async'),
    import('typescript/fs'),
  ]);
  const files = sources.map(({ path, text }) => [`/work/${path}`, `${text}\nexport {};`] as const);
  const root = files[0]?.[0] as string;
  const api = new API();
  const client = Reflect.get(api, 'client') as { connect(): Promise<void>; process?: ChildProcess };

  async function check(): Promise<{ code: number; text: string; line: number }[]> {
    const createPrograms = [{ rootFiles: [root], compilerOptions: OPTIONS }];
    const snapshot = await api.createSnapshot({ fileSystem: createFileSystemWithLib(files), createPrograms });
    const errors = (await snapshot.operation.createdPrograms[0]?.getSemanticDiagnostics(root)) ?? [];
    return errors.map(({ code, text, startPosition }) => ({ code, text, line: (startPosition?.line ?? 0) + 1 }));
  }
  try {
    await client.connect();
    // A checker that dies leaves its requests unanswered, and the command would end with it.
    const death = once(client.process as ChildProcess, 'exit').then(() => []);
    return await Promise.race([check(), death, sleep(PATIENCE_MS, [], { ref: false })]);
  } finally {
    client.process?.kill('SIGKILL');
  }
}
