import { useLayoutEffect } from "preact/hooks";
import { readSaved, save } from "../state/saved.ts";

/** The id of the game that the home page offers to continue, as last known. `path` is the `SiteGame`'s. */
export function lastRunning(path: string): string | null {
  return readSaved(`${path}.opened`);
}

export function rememberRunning(path: string, id: string | null): void {
  save(`${path}.opened`, id);
}

/** For a game's screen. `running` is undefined until that is known. */
export function useRememberRunning(path: string, id: string, running: boolean | undefined): void {
  useLayoutEffect(() => {
    if (running) rememberRunning(path, id);
    else if (running === false && lastRunning(path) === id) rememberRunning(path, null);
  }, [running]);
}
