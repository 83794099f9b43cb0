interface Line<T> {
  /** Ends when the read that is under way does. */
  readonly running: Promise<unknown>;
  next?: { read: () => Promise<T>; readonly result: Promise<T> };
}

/**
 * Runs one read of a key at a time. All who ask meanwhile share the next, so nobody gets what was read before they
 * asked, and the busier it is the less each costs.
 */
export function sharedReads<T>(): (key: string, read: () => Promise<T>) => Promise<T> {
  const lines = new Map<string, Line<T>>();

  function run(key: string, read: () => Promise<T>): Promise<T> {
    const result = read();
    const end = (): unknown => line.next ?? lines.delete(key);
    const line: Line<T> = { running: result.then(end, end) };
    lines.set(key, line);
    return result;
  }

  return (key, read) => {
    const line = lines.get(key);
    if (!line) return run(key, read);
    line.next ??= { read, result: line.running.then(() => run(key, line.next?.read ?? read)) };
    // The latest asker's, since a request remembers what it has read.
    line.next.read = read;
    return line.next.result;
  };
}
