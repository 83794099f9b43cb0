const PARENT_CHECK_MS = 250;

/** Calls `stop` once, when the process is told to end. */
export function onStopSignal(stop: () => void): void {
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
    // npm passes a signal only to the shell that runs its script, and Debian's shell dies without passing it on.
    if (!["start", "dev", "play", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve(), PARENT_CHECK_MS).unref();
  });
  void signalled.then(stop);
}
