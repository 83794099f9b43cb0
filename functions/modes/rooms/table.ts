import { readBitmap, withBits } from "../../engine/bitmap.ts";
import type { Progress } from "../../engine/game.ts";
import type { Context } from "../../play/context.ts";
import { findById } from "../../play/matches.ts";
import { parseGameId } from "../../play/save-names.ts";
import { parseSaved, type SavedGame, saveKey } from "../../play/saved-game.ts";
import { type Member, membersOf, type RoundResult } from "./members.ts";
import { puzzleOf, type Room } from "./room.ts";

/** A player in a room, with their latest game. */
export interface Entrant {
  readonly member: Member;
  readonly saved: SavedGame<Progress> | null;
}

/** A challenge's maker holds no place: the challenge itself points to their game. */
function makerOf({ challenge, createdAt }: Room): Entrant[] {
  if (!challenge) return [];
  const { maker, match, saved } = challenge;
  return [
    {
      saved,
      member: {
        owner: maker.pk,
        name: null,
        joinedAt: createdAt,
        earlier: [],
        gameId: match.id,
        sk: "",
        revision: null,
      },
    },
  ];
}

/** Two reads, however many play. */
export async function entrantsOf(context: Context, room: Room): Promise<Entrant[]> {
  const members = await membersOf(context, room);
  const begun = members.flatMap((member) => {
    const address = parseGameId(member.gameId ?? "");
    return address ? { member, ...address } : [];
  });
  const items = await context.store.getMany(
    begun.map(({ member, name }) => saveKey(member.owner, room.game.name, name)),
  );
  const games = new Map<Member, SavedGame<Progress> | null>();
  for (const [index, { member, puzzleId }] of begun.entries()) {
    const item = items[index];
    const saved = item ? parseSaved(room.game, item) : null;
    // A code that was sent back can lead to a game whose streak has gone on since.
    const isLater = saved && saved.puzzleId !== puzzleId;
    games.set(
      member,
      isLater
        ? ((await findById({ ...context, pk: member.owner }, room.game, member.gameId ?? ""))?.saved ?? null)
        : saved,
    );
  }
  return [...makerOf(room), ...members.map((member) => ({ member, saved: games.get(member) ?? null }))];
}

export function resultOf({ game }: Room, puzzle: unknown, { state, took = 0 }: SavedGame<Progress>): RoundResult {
  const { points, hints } = game.score(puzzle, state);
  return { points, hints, took, solved: withBits("", game.room.solved(puzzle, state)) };
}

/** What a together room has made of its board. */
export interface Pooled {
  readonly puzzle: unknown;
  readonly state: Progress;
  /** Each answer that has been found, with who found it first, if any one player did. */
  readonly finds: readonly { readonly index: number; readonly finder: Member | null }[];
  readonly isSolved: boolean;
}

/** Null in a race, and until someone has begun. */
export async function poolOf(context: Context, room: Room, entrants: readonly Entrant[]): Promise<Pooled | null> {
  const { together, solved, answers } = room.game.room;
  const playing = entrants.flatMap(({ member, saved }) => (saved ? { member, state: saved.state } : []));
  const [first, ...others] = playing.map(({ state }) => state);
  if (!room.head.together || !together || !first) return null;
  const puzzle = await puzzleOf(context, room, 1);
  const state = together.pool(puzzle, first, others);
  // A move sees all earlier finds, so two players have the same one only if their moves crossed. The senior gets it.
  const finders = playing.map((each) => ({ member: each.member, found: readBitmap(each.state.finds ?? "") }));
  const finds = solved(puzzle, state).map((index) => ({
    index,
    finder: finders.find(({ found }) => found(index))?.member ?? null,
  }));
  return { puzzle, state, finds, isSolved: finds.length === answers(puzzle).length };
}

export interface Row extends Entrant {
  /** Of every round begun. */
  readonly results: readonly RoundResult[];
  readonly score: number;
  readonly took: number;
  readonly hints: number;
  readonly roundsDone: number;
  readonly rank: number;
}

function compare(a: Omit<Row, "rank">, b: Omit<Row, "rank">): number {
  const hasMoved = ({ member, saved }: Entrant): number => Number(member.earlier.length > 0 || !!saved?.turn);
  return b.score - a.score || hasMoved(b) - hasMoved(a) || a.took - b.took || a.hints - b.hints;
}

/** Best first. Together, a player's score is the words that they found. */
export async function rowsOf(
  context: Context,
  room: Room,
  entrants: readonly Entrant[],
  pooled: Pooled | null,
): Promise<Row[]> {
  const rows = await Promise.all(
    entrants.map(async ({ member, saved }) => {
      const latest = saved ? [resultOf(room, await puzzleOf(context, room, member.earlier.length + 1), saved)] : [];
      const results = [...member.earlier, ...latest];
      const total = (figure: "points" | "took" | "hints"): number =>
        results.reduce((sum, result) => sum + result[figure], 0);
      const score = pooled ? pooled.finds.filter(({ finder }) => finder === member).length : total("points");
      const isDone = !!saved && (pooled?.isSolved || (saved.state.status !== "PLAYING" && !saved.stopped));
      return {
        member,
        saved,
        results,
        score,
        took: total("took"),
        hints: total("hints"),
        roundsDone: member.earlier.length + Number(isDone),
      };
    }),
  );
  rows.sort(compare);
  return rows.map((row) => ({ ...row, rank: rows.findIndex((other) => compare(other, row) === 0) + 1 }));
}
