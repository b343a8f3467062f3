import { readSync, writeSync } from 'node:fs';
import type { Message } from '../protocol.ts';
import { nowMs } from './spending.ts';

// Both directions block, so no socket object exists for code to get hold of.

/** Far less than the silence after which an unwatched process is replaced. */
const MAX_HELD_MS = 20;

const NEWLINE = 0x0a;

const chunk = Buffer.allocUnsafeSlow(1 << 16);
/** The part of `chunk` that has yet to be taken. */
let unread = chunk.subarray(0, 0);
let mayHold = false;
let held = '';
let flushedAt = 0;

/** Ends the process when the grader has closed the pipe. */
function receiveInto(target: Buffer, offset = 0): number {
  flush();
  return readSync(0, target, offset, target.length - offset, null) || process.exit(0);
}

export function readLine(): string {
  const parts: Buffer[] = [];
  let end = unread.indexOf(NEWLINE);
  while (end < 0) {
    parts.push(Buffer.from(unread));
    unread = chunk.subarray(0, receiveInto(chunk));
    end = unread.indexOf(NEWLINE);
  }
  const last = unread.subarray(0, end);
  unread = unread.subarray(end + 1);
  return (parts.length > 0 ? Buffer.concat([...parts, last]) : last).toString();
}

export function readBytes(length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  let filled = unread.copy(bytes);
  unread = unread.subarray(filled);
  while (filled < length) filled += receiveInto(bytes, filled);
  return bytes;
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
