import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Reply } from "../../../../client/games/worderly.ts";
import type { Entry } from "../board/geometry.ts";

interface Pick {
  /** The open slot that the player or a hint chose. */
  readonly picked: Entry | undefined;
  /** Counts the choices, so that choosing the same slot again shows it again. */
  readonly picks: number;
  pick(slot: number | undefined): void;
}

export function usePick(entries: readonly Entry[], reply: Reply | null, turn: number): Pick {
  // After a reload, a meaning that a hint gave is in view again.
  const [{ slot, picks }, setChoice] = useState(() => ({
    slot: entries.find(({ place, found }) => place.meaning && !found)?.slot,
    picks: 0,
  }));
  const pick = useCallback((chosen?: number) => setChoice((last) => ({ slot: chosen, picks: last.picks + 1 })), []);
  const hinted = reply?.hint?.slot;
  useLayoutEffect(() => {
    if (hinted !== undefined) pick(hinted);
  }, [hinted, turn]);
  const entry = slot === undefined ? undefined : entries[slot];
  return { picked: entry?.found ? undefined : entry, picks, pick };
}
