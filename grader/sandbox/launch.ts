import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, parse } from 'node:path';
import { PACKAGE_DIR } from '../installation.ts';
import { OPTIMIZER_FLAGS, PERMISSION_FLAG, PERMISSIONS_COVER_NETWORK } from './node-versions.ts';

export type Layer =
  'separate-process' | 'built-ins' | 'permissions' | 'network-permission' | 'namespaces' | 'resource-limits';

/** Node's own mappings, such as thread stacks, count towards the data limit. */
const NODE_OVERHEAD_MB = 512;
const NAMESPACES = ['unshare', '--map-root-user', '--net', '--pid', '--fork', '--kill-child'];

/** Names the process as the grader sees it, sets its limits, then becomes Node. */
function limitsShell(memoryMB: number): string[] {
  const report = 'read pid rest </proc/self/stat && echo "{\\"type\\":\\"pid\\",\\"pid\\":$pid}"';
  const limits = `ulimit -c 0 && ulimit -f 0 && ulimit -d ${Math.round(2 * memoryMB + NODE_OVERHEAD_MB) * 1024}`;
  return ['/bin/sh', '-c', `${report} && ${limits} && unset PATH && exec "$@"`, 'sh'];
}

/** Nothing of the instructor's environment: only what the system needs to start the process. */
function bareEnvironment(): NodeJS.ProcessEnv {
  return process.platform === 'linux' ? { PATH: process.env.PATH ?? ['/usr/bin', '/bin'].join(delimiter) } : {};
}

let systemLayers: Layer[] | undefined;

/** Containers often forbid namespaces, so the only way to know is to try. */
function findSystemLayers(memoryMB: number): Layer[] {
  const works = ([command = '', ...args]: string[]): boolean =>
    spawnSync(command, args, { env: bareEnvironment(), stdio: 'ignore' }).status === 0;
  if (works([...NAMESPACES, ...limitsShell(memoryMB)])) return ['namespaces', 'resource-limits'];
  return works(limitsShell(memoryMB)) ? ['resource-limits'] : [];
}

/** The layers of containment that sealed processes get on this system. */
export function layersInForce(memoryMB: number): Layer[] {
  const isWanted = process.platform === 'linux' && process.env.HANAMARU_SYSTEM_SANDBOX !== 'off';
  if (isWanted) systemLayers ??= findSystemLayers(memoryMB);
  const network: Layer[] = PERMISSIONS_COVER_NETWORK ? ['network-permission'] : [];
  return ['separate-process', 'built-ins', 'permissions', ...network, ...((isWanted && systemLayers) || [])];
}

let workerPath: string | undefined;

/** The permission model cannot allow a path on a network share, so a worker that lies on one is run from a copy. */
function findWorker(): string {
  const path = realpathSync(join(PACKAGE_DIR, 'dist', 'worker.cjs'));
  if (!path.startsWith('\\\\')) return path;
  const folder = mkdtempSync(join(tmpdir(), 'hanamaru-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  copyFileSync(path, join(folder, 'worker.cjs'));
  return join(folder, 'worker.cjs');
}

/** Starts a script, normally the worker, inside every layer that the system allows. A meter gets a fourth pipe. */
export function launch(
  memoryMB: number,
  { script, hasMeter = false }: { script?: string; hasMeter?: boolean } = {},
): ChildProcessWithoutNullStreams {
  const layers = layersInForce(memoryMB);
  workerPath ??= findWorker();
  const path = realpathSync(script ?? workerPath);
  const [command = '', ...args] = [
    ...(layers.includes('namespaces') ? NAMESPACES : []),
    ...(layers.includes('resource-limits') ? limitsShell(memoryMB) : []),
    process.execPath,
    PERMISSION_FLAG,
    `--allow-fs-read=${path}`,
    ...(hasMeter ? ['--allow-worker'] : []),
    '--disallow-code-generation-from-strings',
    '--experimental-vm-modules',
    '--no-warnings',
    `--max-old-space-size=${Math.round(memoryMB)}`,
    // Four times the usual, so that recursion which just fits at home fits here.
    '--stack-size=3900',
    // Helper threads would add their time to the student's, by an amount that depends on the machine.
    '--single-threaded',
    '--v8-pool-size=1',
    // Collecting in small steps only shortens pauses, and takes longer in all.
    '--no-incremental-marking',
    // For a quicker start. Code that floods a hash table only runs into its own time limit.
    '--no-rehash-snapshot',
    '--min-semi-space-size=8',
    ...OPTIMIZER_FLAGS,
    path,
  ];
  return spawn(command, args, {
    env: layers.includes('resource-limits') ? bareEnvironment() : {},
    cwd: parse(path).root,
    stdio: Array(hasMeter ? 4 : 3).fill('pipe'),
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
}
