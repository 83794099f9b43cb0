import { readBitmap } from "../../engine/bitmap.ts";
import type { MissedAnswer, PlayerReport, RoomReport } from "../../generated/types.ts";
import type { Context } from "../../play/context.ts";
import type { View } from "../../play/view.ts";
import type { Member } from "./members.ts";
import { playerIdOf, puzzleOf, type Room } from "./room.ts";
import type { Pooled, Row } from "./table.ts";

const MAX_MISSED = 100;

export interface Standings {
  readonly rows: readonly Row[];
  readonly pooled: Pooled | null;
  readonly names: ReadonlyMap<Member, string>;
  readonly isClosed: boolean;
}

/** The answers that the player met and did not solve, in the rounds that are over for them. */
function outcomesOf(
  { results, roundsDone, saved }: Row,
  answers: readonly (readonly string[])[],
  { isClosed, pooled }: Standings,
): [answer: string, missed: boolean][] {
  const counted = isClosed && saved?.turn ? results : results.slice(0, roundsDone);
  const found = new Set(pooled?.finds.map(({ index }) => index));
  return counted.flatMap(({ solved }, round) => {
    const isSolved = readBitmap(solved);
    return (answers[round] ?? []).map((answer, index): [string, boolean] => [
      answer,
      !isSolved(index) && !found.has(index),
    ]);
  });
}

function mostMissed(outcomes: readonly (readonly [string, boolean])[]): MissedAnswer[] {
  const counts = new Map<string, MissedAnswer>();
  for (const [answer, isMissed] of outcomes) {
    const { missed = 0, played = 0 } = counts.get(answer) ?? {};
    counts.set(answer, { answer, missed: missed + Number(isMissed), played: played + 1 });
  }
  return [...counts.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.played - b.played)
    .slice(0, MAX_MISSED);
}

async function csvOf(room: Room, rows: readonly Row[], players: readonly PlayerReport[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const rounds = Array.from({ length: room.head.rounds }, (_, round) => round);
  const header = [
    "Rank",
    "Name",
    "Score",
    "Rounds done",
    "Seconds",
    "Hints",
    ...rounds.map((round) => `Round ${round + 1}`),
    "Missed",
  ];
  const lines = rows.map(({ rank, score, roundsDone, took, hints }, index) => {
    const { playerName, scores = [], missed } = players[index] ?? {};
    return [
      rank,
      playerName,
      score,
      roundsDone,
      Math.round(took / 1000),
      hints,
      ...rounds.map((round) => scores[round]),
      missed?.join(", "),
    ];
  });
  // The mark tells a spreadsheet that this is UTF-8, and the escapes keep a name from running as a formula.
  return stringify([header, ...lines], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}

/** It holds answers only once the room has closed, unless the host asks for them early. */
export async function reportOf(
  context: Context,
  room: Room,
  standings: Standings,
  early: boolean,
): Promise<View<RoomReport>> {
  const { rows, names, isClosed, pooled } = standings;
  const showsAnswers = isClosed || (early && !pooled);
  const begun = showsAnswers ? Math.max(0, ...rows.map(({ results }) => results.length)) : 0;
  const puzzles = await Promise.all(Array.from({ length: begun }, (_, round) => puzzleOf(context, room, round + 1)));
  const answers = puzzles.map((puzzle) => room.game.room.answers(puzzle));
  const outcomes = rows.map((row) => outcomesOf(row, answers, standings));
  const players = rows.map(({ member, results, score }, index) => ({
    id: playerIdOf(room, member.owner),
    playerName: names.get(member) ?? "",
    scores: results.map(({ points }) => (pooled ? score : points)),
    missed: showsAnswers
      ? (outcomes[index] ?? []).flatMap(([answer, missed]) => (missed ? answer : [])).slice(0, MAX_MISSED)
      : null,
  }));
  return { players, missed: showsAnswers ? mostMissed(outcomes.flat()) : null, csv: () => csvOf(room, rows, players) };
}
