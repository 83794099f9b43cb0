import { Refusal } from "../engine/refusal.ts";
import type { Store } from "./store.ts";

/** More than any one field needs, with all of its subfields. */
const MAX_READS = 23;

/** Calls that each just succeed can add up. One begun by then still ends within the Lambda's time limit. */
const DEADLINE_MS = 12_000;

/**
 * The store for one request. Between writes, a read is made once however many fields ask for it, and
 * only so many are made.
 */
export function requestStore(store: Store, now: () => number): Store {
  const reads = new Map<string, Promise<unknown>>();
  const deadline = now() + DEADLINE_MS;

  async function inTime<T>(call: () => Promise<T>): Promise<T> {
    if (now() > deadline)
      throw new Refusal("UNAVAILABLE", "TOO_SLOW", "The request is taking too long. Try again in a moment.");
    return call();
  }

  function read<T>(address: readonly unknown[], call: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(address);
    if (!reads.has(key) && reads.size >= MAX_READS) {
      const message = `A request can read at most ${MAX_READS} stored items. Ask for fewer games at once.`;
      return Promise.reject(new Refusal("LIMIT_EXCEEDED", "TOO_MANY_READS", message));
    }
    // The address begins with the method's name, so what is kept under it has the method's type.
    const reading = (reads.get(key) as Promise<T> | undefined) ?? inTime(call);
    reads.set(key, reading);
    return reading;
  }

  const write = <T>(call: () => Promise<T>): Promise<T> => inTime(call).finally(() => reads.clear());
  return {
    get: (key) => read(["get", key.pk, key.sk], () => store.get(key)),
    last: (...args) => read(["last", ...args], () => store.last(...args)),
    keys: (pk) => read(["keys", pk], () => store.keys(pk)),
    list: (...args) => read(["list", ...args], () => store.list(...args)),
    put: (item) => write(() => store.put(item)),
    swap: (item, revision) => write(() => store.swap(item, revision)),
    remove: (keys) => write(() => store.remove(keys)),
  };
}
