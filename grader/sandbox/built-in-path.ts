/** What a name such as `Array.prototype.sort` stands for among some globals. */
export function builtInAt(global: object, name: string): unknown {
  return name.split('.').reduce<unknown>((owner, key) => Reflect.get(Object(owner), key), global);
}
