// A function that is an argument runs in a realm of its own, and only copies pass between that and the student's.
// So it computes the same whatever a student has replaced, and may call what the student may not.
import { types } from 'node:util';
import { parseValue } from '../../values/from-value.ts';
import { toValue } from '../../values/to-value.ts';
import type { Stage } from '../call.ts';
import type { Realm } from './realm.ts';

const { isNativeError, isPromise } = types;

type Callable = ReturnType<Stage['makeArgument']>;

export function argumentMaker(student: Realm, newRealm: () => Realm): Stage['makeArgument'] {
  let author: Realm | undefined;
  return (code) => {
    author ??= newRealm();
    return carry(author.evaluate(code, 'course:argument'), author, student) as Callable;
  };
}

function carry(value: unknown, from: Realm, to: Realm): unknown {
  if (typeof value === 'function') return (...args: unknown[]) => callAcross(value as Callable, args, from, to);
  if (typeof value !== 'object' || value === null) return value;
  if (isPromise(value))
    return Promise.resolve(value).then(
      (result) => carry(result, from, to),
      (error: unknown) => Promise.reject(carry(error, from, to)),
    );
  if (isNativeError(value)) return Object.assign(new to.global.Error(value.message), { name: String(value.name) });
  return parseValue(JSON.stringify(toValue(value)), to.makers);
}

function callAcross(original: Callable, args: unknown[], home: Realm, caller: Realm): unknown {
  try {
    return carry(original(...args.map((arg) => carry(arg, caller, home))), home, caller);
  } catch (error) {
    throw carry(error, home, caller);
  }
}
