// The provided files. Each is sent once, however many exercises may read it.
import type { Data, Order } from '../protocol.ts';
import { readBytes } from './channel.ts';

const received = new Map<string, Buffer>();

export function receiveFiles({ newFiles }: Order): void {
  for (const { path, length } of newFiles) received.set(path, readBytes(length));
}

export const dataFor = ({ readable }: Order): Data =>
  Object.fromEntries(readable.map((path) => [path, received.get(path) as Buffer]));
