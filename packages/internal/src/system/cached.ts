import { isDeepStrictEqual } from 'node:util';
import { Disk } from './disk.ts';

/** The result of a load, kept while its input and the files that it looked at stay as they were. */
export class Cached<Value, Input = void> {
  readonly #load: (disk: Disk, input: Input) => Value;
  #last: { disk: Disk; input: Input; value: Value } | undefined;

  constructor(load: (disk: Disk, input: Input) => Value) {
    this.#load = load;
  }

  /** Looks at the files again only with `recheck`. An equal result keeps its identity, so callers can memoise on it. */
  get(input: Input, recheck: boolean): Value {
    const last = this.#last;
    if (last && last.input === input && !(recheck && (last.disk.isUnsettled || last.disk.hasChanged())))
      return last.value;
    const disk = new Disk();
    const value = this.#load(disk, input);
    this.#last = { disk, input, value: last && isDeepStrictEqual(value, last.value) ? last.value : value };
    return this.#last.value;
  }
}

const MAX_KEYS = 256;

/** As `Cached`, for one result for each key. The key must stand for all that `load` depends on besides the files. */
export function cacheByKey<Value>(): (key: string, load: (disk: Disk) => Value) => Value {
  const cache = new Map<string, Cached<Value>>();
  return (key, load) => {
    const cached = cache.get(key) ?? new Cached(load);
    if (!cache.has(key) && cache.size >= MAX_KEYS) cache.clear();
    cache.set(key, cached);
    return cached.get(undefined, true);
  };
}
