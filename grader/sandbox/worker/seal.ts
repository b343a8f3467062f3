const PROCESS_POWERS = [
  'kill',
  '_kill',
  '_debugProcess',
  'binding',
  '_linkedBinding',
  'dlopen',
  'execve',
  'getBuiltinModule',
  'mainModule',
  'report',
  '_getActiveHandles',
  '_getActiveRequests',
];
const NETWORK_GLOBALS = ['fetch', 'WebSocket', 'EventSource'];

/**
 * Students' code lives in its own realm and is never handed the real `process` or `globalThis`.
 * Should it reach them all the same, this leaves no way from them to a socket or a signal,
 * which the permission model does not deny on every version of Node.
 */
export function sealHost(): void {
  for (const name of PROCESS_POWERS) Reflect.deleteProperty(process, name);
  for (const name of NETWORK_GLOBALS) Reflect.deleteProperty(globalThis, name);
  // The real streams are sockets, and a socket's constructor opens more of them.
  for (const name of ['stdin', 'stdout', 'stderr'])
    Object.defineProperty(process, name, { value: { write: () => true } });
  // Any function that is offered leads to these, and a trap planted on them would be handed Node's internals.
  Object.seal(Object.prototype);
  Object.freeze(Function.prototype);
}
