import { useState } from "preact/hooks";
import type { Storage } from "../../client/storage.ts";

const PREFIX = "worderly-place.";

/** Stands in for localStorage where the browser blocks it, so that a game still lasts as long as the page. */
const unsaved = new Map<string, unknown>();

export function readSaved<T>(key: string): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

export const deviceStorage: Storage = {
  get: readSaved,
  set: save,
  keys: () => [...new Set([...savedKeys(), ...unsaved.keys()])],
};

/** Hears of what other tabs save. The key is null when everything was cleared. */
export function onSavedElsewhere(listener: (key: string | null) => void): void {
  addEventListener("storage", ({ key }) => listener(key?.slice(PREFIX.length) ?? null));
}

/** Settings that are remembered on this device. */
export function useChoices<T extends object>(key: string, defaults: T): [T, (change: Partial<T>) => void] {
  const [choices, setChoices] = useState<T>(() => ({ ...defaults, ...readSaved<T>(key) }));
  const choose = (change: Partial<T>): void =>
    setChoices((before) => {
      const after = { ...before, ...change };
      save(key, after);
      return after;
    });
  return [choices, choose];
}
