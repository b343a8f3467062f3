type Callback = (...args: unknown[]) => void;

/** A realm's timers, which can all be cancelled so that none fires during another exercise. */
export function createTimers() {
  const timeouts = new Set<NodeJS.Timeout>();
  const immediates = new Set<NodeJS.Immediate>();

  function once<Handle>(
    pending: Set<Handle>,
    start: (fire: () => void) => Handle,
    callback: Callback,
    args: unknown[],
  ): Handle {
    const handle = start(() => {
      pending.delete(handle);
      callback(...args);
    });
    pending.add(handle);
    return handle;
  }

  const callbacks = {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): NodeJS.Timeout =>
      once(timeouts, (fire) => setTimeout(fire, delay), callback, args),
    setImmediate: (callback: Callback, ...args: unknown[]): NodeJS.Immediate =>
      once(immediates, setImmediate, callback, args),
    setInterval(callback: Callback, delay?: number, ...args: unknown[]): NodeJS.Timeout {
      const handle = setInterval(callback, delay, ...args);
      timeouts.add(handle);
      return handle;
    },
    clearTimeout,
    clearInterval,
    clearImmediate,
  };

  const promises = {
    setTimeout: (delay?: number, value?: unknown) =>
      new Promise((resolve) => callbacks.setTimeout(resolve, delay, value)),
    setImmediate: (value?: unknown) => new Promise((resolve) => callbacks.setImmediate(resolve, value)),
  };
  for (const name of ['setTimeout', 'setImmediate'] as const) {
    Object.assign(callbacks[name], { [Symbol.for('nodejs.util.promisify.custom')]: promises[name] });
  }

  function cancelAll(): void {
    for (const handle of timeouts) clearTimeout(handle);
    for (const handle of immediates) clearImmediate(handle);
    timeouts.clear();
    immediates.clear();
  }

  return { callbacks, promises, cancelAll };
}

export type Timers = ReturnType<typeof createTimers>;
