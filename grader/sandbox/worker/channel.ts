import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Message } from '../protocol.ts';
import { nowMs } from './spending.ts';

// Both directions block, so no socket object exists for code to get hold of.

/** Far less than the silence after which an unwatched process is replaced. */
const MAX_HELD_MS = 20;

const chunk = Buffer.allocUnsafeSlow(1 << 16);
const decoder = new StringDecoder();
const lines: string[] = [];
let partialLine = '';
let mayHold = false;
let held = '';
let flushedAt = 0;

/** Ends the process when the grader has closed the pipe. */
export function readLine(): string {
  while (lines.length === 0) {
    flush();
    const length = readSync(0, chunk);
    if (length === 0) process.exit(0);
    const parts = decoder.write(chunk.subarray(0, length)).split('\n');
    parts[0] = partialLine + parts[0];
    partialLine = parts.pop() ?? '';
    lines.push(...parts.reverse());
  }
  return lines.pop() as string;
}

export const send = (message: Message): void => sendLine(JSON.stringify(message));

export function sendLine(line: string): void {
  held += `${line}\n`;
  if (!mayHold || nowMs() - flushedAt > MAX_HELD_MS) flush();
}

/** Waking the grader takes longer than most cases do. But what is held back is lost if the process dies. */
export function holdMessages(isAllowed: boolean): void {
  mayHold = isAllowed;
}

function flush(): void {
  const bytes = Buffer.from(held);
  held = '';
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
  flushedAt = nowMs();
}

/** Asks the grader for a new process, and leaves. */
export function retire(): never {
  send({ type: 'retire' });
  flush();
  process.exit(0);
}
