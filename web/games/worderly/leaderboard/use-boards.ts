import { useEffect, useState } from "preact/hooks";
import type { WorderlyRules } from "../../../../client/generated/types.ts";
import { type Loaded, useFresh } from "../../../api/hooks.ts";
import { loadRows, type Row } from "./rows.ts";

/** On AWS a win or a name reaches the leaderboard's index a moment after it was stored. */
const INDEX_LAG_MS = 2000;

interface Boards extends Loaded<readonly { readonly rules: WorderlyRules; readonly rows: readonly Row[] }[]> {
  /** For when the player has taken a name. */
  reload(): void;
}

export function useBoards(ruleSets: readonly WorderlyRules[], afterWin = false): Boards {
  const [changes, setChanges] = useState(Number(afterWin));
  const [settled, setSettled] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(changes), INDEX_LAG_MS);
    return () => clearTimeout(timer);
  }, [changes]);
  const loaded = useFresh(
    (signal) => Promise.all(ruleSets.map(async (rules) => ({ rules, rows: await loadRows(rules, signal) }))),
    `${changes} ${settled}`,
  );
  return { ...loaded, reload: () => setChanges(changes + 1) };
}
