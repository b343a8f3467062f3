import { EventEmitter } from 'node:events';
import { sharedOrRefused } from './stand-in.ts';
import type { Stdio } from './stdio.ts';

export interface StudentProcess extends EventEmitter {
  exitCode?: number;
}

const SHARED = [
  ...['arch', 'platform', 'version', 'features', 'debugPort', 'sourceMapsEnabled'],
  ...['hrtime', 'nextTick', 'uptime', 'cpuUsage', 'threadCpuUsage', 'resourceUsage'],
  ...['memoryUsage', 'constrainedMemory', 'availableMemory'],
];

/** An event emitter keeps its own state under such names. */
const isPrivate = (key: string): boolean => key.startsWith('_') || key === 'domain';

// Listed before the host is sealed, so that what sealing removes is refused by name too.
const KEYS = Object.keys(process).filter((key) => !isPrivate(key));

class ProcessStandIn extends EventEmitter {}
Object.defineProperties(ProcessStandIn.prototype, sharedOrRefused(process, 'process.', KEYS, SHARED));

/** The `process` of one realm. It tells nothing of the machine's user or files. */
export function createProcess(stdio: Stdio, exit: (code: number) => never, argv: string[]): StudentProcess {
  const student: StudentProcess = Object.assign(new ProcessStandIn(), {
    argv,
    argv0: 'node',
    execArgv: [],
    execPath: 'node',
    title: 'node',
    pid: 2,
    ppid: 1,
    env: {},
    versions: { ...process.versions },
    release: { ...process.release },
    exitCode: undefined,
    mainModule: undefined,
    cwd: () => '/',
    emitWarning(): void {},
    openStdin: () => stdio.stdin.resume(),
    exit: (code?: number): never => exit(Number(code ?? student.exitCode ?? 0)),
  });
  return Object.defineProperties(student, {
    stdin: { get: () => stdio.stdin },
    stdout: { get: () => stdio.writable(1) },
    stderr: { get: () => stdio.writable(2) },
  });
}
