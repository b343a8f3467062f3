// The process's own readings of its memory and processor time. A reading takes longer than most cases, so few are made.

/** Not much memory can be filled in less time than this, and a step that takes no more is not worth counting. */
export const QUICK_MS = 20;

// Taken now, since students' code shares it.
const { uptime } = process;
export const nowMs = (): number => uptime() * 1000;

let weighed = { at: nowMs(), bytes: 0 };

export function memoryInUse(): number {
  if (nowMs() - weighed.at > QUICK_MS) weighed = { at: nowMs(), bytes: process.memoryUsage.rss() };
  return weighed.bytes;
}

let takenAt = Number.NEGATIVE_INFINITY;
let processorSeconds = 0;

/** Since the last call, so that what code leaves running after its answer is counted too. 0 for a quick step. */
export function takeProcessorSeconds(): number {
  const elapsedMs = nowMs() - takenAt;
  takenAt = nowMs();
  if (elapsedMs <= QUICK_MS) return 0;
  const before = processorSeconds;
  const { user, system } = process.cpuUsage();
  processorSeconds = (user + system) / 1e6;
  // The reading includes the quick steps since the one before it.
  return Math.min(processorSeconds - before, elapsedMs / 1000);
}
