import * as v from "valibot";
import { GAME_STATUSES, type Progress } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { loadProfile } from "../players/profile.ts";
import type { Player } from "./context.ts";
import { type Open, openGames } from "./open-games.ts";
import { gameIdOf } from "./save-names.ts";
import { type SavedGame, startedAt } from "./saved-game.ts";

// A finished game gets a line in the history when it leaves the profile's open games.

const PREFIX = "history#";

const lineSchema = v.object({
  game: v.string(),
  id: v.string(),
  status: v.picklist(GAME_STATUSES),
  startedAt: v.number(),
  about: v.optional(v.string()),
});
export type HistoryLine = v.InferOutput<typeof lineSchema>;

function lineOf({ entry, game }: Open, saved: SavedGame<Progress>): HistoryLine {
  const { status } = saved.state;
  return { game: game.name, id: gameIdOf(saved), status, startedAt: startedAt(saved), about: entry.about };
}

/** Sorts by the time of the start. */
function cursorOf({ startedAt, id }: HistoryLine): string {
  return `${String(startedAt).padStart(14, "0")}-${id}`;
}

export async function addToHistory(player: Player, open: Open): Promise<void> {
  if (!open.saved) return;
  const line = lineOf(open, open.saved);
  await player.store.put({ pk: player.pk, sk: PREFIX + cursorOf(line), body: line, expiresAt: open.saved.endsAt });
}

export interface HistoryQuery {
  /** Null for both running and finished games. */
  readonly running: boolean | null;
  readonly first: number;
  readonly after: string | null;
}

/** The newest first. */
export async function historyPage(
  player: Player,
  { running, first, after }: HistoryQuery,
): Promise<{ lines: HistoryLine[]; next: string | null }> {
  if (after !== null && !/^\d{14}-[0-9a-z.]{1,41}$/.test(after)) {
    throw new Refusal("BAD_USER_INPUT", "BAD_CURSOR", "after must be the `next` of an earlier page.");
  }
  const open = await openGames(player, (await loadProfile(player)).profile);
  const past = running ? [] : await player.store.last(player.pk, PREFIX, first + 1, after ? PREFIX + after : undefined);
  const all = [
    ...past.map(({ body }) => v.parse(lineSchema, body)),
    ...open.flatMap((each) => (each.saved && each.saved.endsAt > player.now ? lineOf(each, each.saved) : [])),
  ].filter(({ status }) => running === null || running === (status === "PLAYING"));
  const page = [...new Map(all.map((line) => [cursorOf(line), line]))]
    .filter(([cursor]) => after === null || cursor < after)
    .sort(([a], [b]) => (a < b ? 1 : -1));
  const next = page.length > first ? (page[first - 1]?.[0] ?? null) : null;
  return { lines: page.slice(0, first).map(([, line]) => line), next };
}
