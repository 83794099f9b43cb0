/** Where a device keeps its token, games and waiting moves, as JSON. Several clients may share one. */
export interface Storage {
  get<T>(key: string): T | null;
  /** Null removes the key. */
  set(key: string, value: unknown): void;
  keys(): readonly string[];
}

export function memoryStorage(): Storage {
  const texts = new Map<string, string>();
  return {
    get: (key) => JSON.parse(texts.get(key) ?? "null"),
    set: (key, value) => (value === null ? texts.delete(key) : texts.set(key, JSON.stringify(value))),
    keys: () => [...texts.keys()],
  };
}

export function valuesUnder<T>(storage: Storage, prefix: string): T[] {
  return storage.keys().flatMap((key) => (key.startsWith(prefix) && storage.get<T>(key)) || []);
}
