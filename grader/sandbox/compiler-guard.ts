// All students share one compiler process, and a crafted file can crash it or keep it busy for ever.
import { createRequire } from 'node:module';

const inFlight = new Set<() => void>();
let quarantine: Promise<unknown> | undefined;

/** Gives up on everything that is being compiled. The next file starts a new compiler. */
function restartCompiler(): void {
  const requireAsTsx = createRequire(createRequire(import.meta.url).resolve('tsx'));
  void (requireAsTsx('esbuild') as typeof import('esbuild')).stop();
  for (const abandon of inFlight) abandon();
}

function attempt<Result>(work: () => Promise<Result>, patienceMs: number): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(restartCompiler, patienceMs);
    const finish = (result?: Result): void => {
      clearTimeout(timer);
      inFlight.delete(finish);
      resolve(result);
    };
    inFlight.add(finish);
    work().then(finish, () => inFlight.has(finish) && restartCompiler());
  });
}

/**
 * Runs `work`, which uses the compiler. When the compiler is lost, all that it was working on is tried again one at a
 * time, so that only the file to blame fails. Undefined for that file.
 */
export async function guarded<Result>(work: () => Promise<Result>, patienceMs: number): Promise<Result | undefined> {
  while (quarantine) await quarantine;
  const result = await attempt(work, patienceMs);
  if (result !== undefined) return result;

  const alone = Promise.resolve(quarantine).then(() => attempt(work, patienceMs));
  quarantine = alone;
  return alone.finally(() => {
    if (quarantine === alone) quarantine = undefined;
  });
}
