// The globals that Node adds to JavaScript's own. Those that only compute are offered, and the rest are refused.
import { lazily, refusing, sharedOrRefused, standIn } from './stand-in.ts';
import { RunningStep } from './step.ts';
import type { Timers } from './timers.ts';

const SHARED = [
  ...['Buffer', 'TextEncoder', 'TextDecoder', 'atob', 'btoa', 'queueMicrotask'],
  ...['URL', 'URLSearchParams', 'URLPattern', 'Blob', 'File', 'DOMException', 'QuotaExceededError'],
  ...['Event', 'EventTarget', 'CustomEvent', 'AbortController'],
  ...['PerformanceEntry', 'PerformanceMark', 'PerformanceMeasure'],
];
/** Compression is left out: it runs on other threads, and could finish during a later exercise. */
const WEB_STREAM = /^(Readable|Writable|Transform|Text..coder)\w*Stream|QueuingStrategy$/;
/** JavaScript's own, but they could block the process or run code that no limit sees. */
const WITHHELD = ['SharedArrayBuffer', 'WebAssembly'];

const PERFORMANCE_METHODS = [
  ...['now', 'mark', 'measure', 'clearMarks', 'clearMeasures', 'timerify', 'toJSON'],
  ...['getEntries', 'getEntriesByName', 'getEntriesByType'],
];

// Listed before the host is sealed, so that what sealing removes is refused by name too.
const HOST_GLOBALS = Object.getOwnPropertyNames(globalThis);
let common: PropertyDescriptorMap | undefined;

/** Adds Node's globals to a new realm, apart from `console`, `process` and the timers. */
export function addNodeGlobals(global: object, timers: Timers): void {
  if (!common) {
    const added = HOST_GLOBALS.filter((name) => !(name in global));
    const shared = [...SHARED, ...added.filter((name) => WEB_STREAM.test(name))];
    common = {
      ...sharedOrRefused(globalThis, '', [...added, ...WITHHELD], shared),
      performance: lazily('performance', createPerformance),
      crypto: lazily('crypto', createCrypto),
      FinalizationRegistry: lazily('FinalizationRegistry', createFinalizationRegistry),
      ...(added.includes('navigator') && { navigator: lazily('navigator', createNavigator) }),
    };
  }
  Object.defineProperties(global, common);
  Object.defineProperty(
    global,
    'AbortSignal',
    lazily('AbortSignal', () => createAbortSignal(timers)),
  );
}

/** Not the real object, which measures how long a step has slept. */
function createPerformance(): object {
  performance.clearMarks();
  performance.clearMeasures();
  const methods = PERFORMANCE_METHODS.map((name) => [name, Reflect.get(performance, name).bind(performance)]);
  return standIn('performance', performance, ['timeOrigin'], Object.fromEntries(methods));
}

/** Seeded like `Math.random`, so that the same code always gets the same grade. */
function createCrypto(): object {
  const below = (limit: number): number => Math.floor(RunningStep.random() * limit);
  return {
    getRandomValues(list: ArrayBufferView): ArrayBufferView {
      const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
      for (let index = 0; index < bytes.length; index++) bytes[index] = below(256);
      return list;
    },
    randomUUID: (): string => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () => below(16).toString(16)),
    subtle: refusing('crypto.subtle'),
  };
}

/** Never calls back, as the language allows. A real one could do so during a later exercise. */
function createFinalizationRegistry(): object {
  return class {
    register(): void {}
    unregister = (): boolean => false;
  };
}

function createNavigator(): object {
  const userAgent = `Node.js/${Number.parseInt(process.versions.node, 10)}`;
  return { userAgent, platform: process.platform, language: 'en-US', languages: ['en-US'], hardwareConcurrency: 1 };
}

/** With a `timeout` on the realm's own timers, which end with its exercise. */
function createAbortSignal(timers: Timers): object {
  function timeout(delay: number): AbortSignal {
    const controller = new AbortController();
    const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
    timers.callbacks.setTimeout(() => controller.abort(reason), delay).unref();
    return controller.signal;
  }
  return new Proxy(AbortSignal, { get: (real, key) => (key === 'timeout' ? timeout : Reflect.get(real, key)) });
}
