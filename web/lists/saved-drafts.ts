// Drafts stay on the device until they are stored or discarded, so that a reload or a tap on Home loses nothing.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readSaved, save } from "../state/saved.ts";
import type { Draft, Row } from "./draft.ts";

/** Plain rows are kept as pairs, or 100,000 would not fit. */
type Packed = Omit<Draft, "rows"> & { readonly rows: readonly (Row | [string, string])[] };

export const NEW_DRAFT = "new";
/** Where the text of the new draft is kept. */
export const PASTED = "lists.pasted";
const QUIET_MS = 400;
const MOST_UNDOS = 30;

export const hasSavedDraft = (key: string): boolean => readSaved(`lists.draft.${key}`) !== null;

export function savedDraft(key: string): Draft | null {
  const packed = readSaved<Packed>(`lists.draft.${key}`);
  const rows = packed?.rows.map((row) => (Array.isArray(row) ? { first: row[0], second: row[1] } : row));
  return packed && rows ? { ...packed, rows } : null;
}

export function saveDraft(key: string, draft: Draft | null): void {
  const pack = (row: Row): Packed["rows"][number] =>
    row.song || row.doubts || row.fault ? row : [row.first, row.second];
  save(`lists.draft.${key}`, draft && { ...draft, rows: draft.rows.map(pack) });
}

export interface Drafting {
  readonly draft: Draft;
  /** Changes unless it was typing that changed the draft, so that a row never moves from under the cursor. */
  readonly shape: number;
  /** Changes in a row to one `field` are undone as one. */
  change(change: (draft: Draft) => Partial<Draft>, field?: string): void;
  readonly undo: (() => void) | null;
  /** Forgets the draft on this device. */
  drop(): void;
}

export function useDraft(key: string, opening: Draft): Drafting {
  const [state, setState] = useState({ draft: opening, earlier: [] as Draft[], field: "", shape: 0 });
  const unsaved = useRef<Draft | null>(null);
  const flush = (): void => {
    if (unsaved.current) saveDraft(key, unsaved.current);
    unsaved.current = null;
  };
  useLayoutEffect(() => {
    if (state.shape === 0 && state.earlier.length === 0) return;
    unsaved.current = state.draft;
    const timer = setTimeout(flush, QUIET_MS);
    return () => clearTimeout(timer);
  }, [state.draft]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const name of ["pagehide", "visibilitychange"]) addEventListener(name, flush, listening);
    return () => {
      listening.abort();
      flush();
    };
  }, []);

  const { draft, earlier, shape } = state;
  const last = earlier.at(-1);
  return {
    draft,
    shape,
    change: (change, field = "") =>
      setState((now) => {
        const changed = change(now.draft);
        return {
          draft: { ...now.draft, ...(changed.rows && { edited: true }), ...changed },
          earlier: field && field === now.field ? now.earlier : [...now.earlier, now.draft].slice(-MOST_UNDOS),
          field,
          shape: field ? now.shape : now.shape + 1,
        };
      }),
    undo: last ? () => setState({ draft: last, earlier: earlier.slice(0, -1), field: "", shape: shape + 1 }) : null,
    drop() {
      unsaved.current = null;
      saveDraft(key, null);
    },
  };
}
