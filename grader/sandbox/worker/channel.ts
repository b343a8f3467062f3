import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Message } from '../protocol.ts';

// Both directions block. Nothing is lost when the process dies, and no socket object exists for code to get hold of.

const chunk = Buffer.allocUnsafeSlow(1 << 16);
const decoder = new StringDecoder();
const lines: string[] = [];
let partialLine = '';

/** Ends the process when the grader has closed the pipe. */
export function readLine(): string {
  while (lines.length === 0) {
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
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

/** Asks the grader for a new process, and leaves. */
export function retire(): never {
  send({ type: 'retire' });
  process.exit(0);
}
