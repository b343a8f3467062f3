// Every difference between the supported versions of Node is in this file.
import { syncBuiltinESMExports } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import threads from 'node:worker_threads';

/** Turns on Node's permission model: no files, child processes, workers or addons unless allowed. */
export const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** From Node 25 on, the permission model denies the network too. */
export const PERMISSIONS_COVER_NETWORK = process.allowedNodeEnvironmentFlags.has('--allow-net');

/** Node 20 optimizes code so early that on small cases it spends longer compiling than running. */
export const OPTIMIZER_FLAGS = process.versions.node.startsWith('20.') ? ['--interrupt-budget=4000000'] : [];

/** The same for the grader's own process. */
export function optimizeLater(): void {
  for (const flag of OPTIMIZER_FLAGS) setFlagsFromString(flag);
}

/**
 * Imports a module as Node's loader thread would. Anywhere else, `tsx/esm` installs itself into the process, which is
 * slow and reads the nearest `tsconfig.json`. It asks `isInternalThread` where Node has that, and `isMainThread` before.
 */
export async function asLoaderThread<Module>(load: () => Promise<Module>): Promise<Module> {
  const real = { ...threads };
  Object.assign(threads, { isMainThread: false, isInternalThread: true });
  syncBuiltinESMExports();
  try {
    return await load();
  } finally {
    Object.assign(threads, { isInternalThread: undefined }, real);
    syncBuiltinESMExports();
  }
}
