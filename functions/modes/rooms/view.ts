import type { RoomPlayer, RoomReportArgs, Room as RoomView, SharedBoard } from "../../generated/types.ts";
import { type Context, gameNameOf } from "../../play/context.ts";
import type { View } from "../../play/view.ts";
import { visitorOf } from "../../players/player.ts";
import { dailyDateOf } from "./challenges.ts";
import { isRemoved, membersOf } from "./members.ts";
import { namesOf } from "./names.ts";
import { isClosed } from "./playing.ts";
import { reportOf, type Standings } from "./report.ts";
import { isPastItsTime, playerIdOf, type Room } from "./room.ts";
import { entrantsOf, poolOf, rowsOf } from "./table.ts";

async function standingsOf(context: Context, room: Room): Promise<Standings> {
  const entrants = await entrantsOf(context, room);
  const [pooled, names] = await Promise.all([
    poolOf(context, room, entrants),
    namesOf(
      context,
      entrants.map(({ member }) => member),
    ),
  ]);
  const rows = await rowsOf(context, room, entrants, pooled);
  return { rows, pooled, names, isClosed: isPastItsTime(room, context.now) || !!pooled?.isSolved };
}

function playersIn(room: Room, { rows, names, isClosed: closed }: Standings, pk: string | undefined): RoomPlayer[] {
  return rows.map(({ member, saved, rank, score, roundsDone, took, hints }) => ({
    id: playerIdOf(room, member.owner),
    playerName: names.get(member) ?? "",
    rank,
    score,
    roundsDone,
    seconds: Math.round(took / 1000),
    hints,
    playing: !closed && saved?.state.status === "PLAYING",
    host: member.owner === room.head.host,
    mine: member.owner === pk,
  }));
}

function boardIn(room: Room, { pooled, names }: Standings): SharedBoard | null {
  const { together, answers } = room.game.room;
  if (!pooled || !together) return null;
  const words = answers(pooled.puzzle);
  return {
    grid: together.grid(pooled.puzzle, pooled.state),
    wordCount: words.length,
    finds: pooled.finds.map(({ index, finder }) => ({
      index,
      word: words[index] ?? "",
      playerId: finder && playerIdOf(room, finder.owner),
      playerName: finder && (names.get(finder) ?? null),
    })),
  };
}

/** A room's own limits bound these reads, and each is made once however many fields need it. */
function unmetered(context: Context): Context {
  return { ...context, store: context.store.unmetered };
}

export async function playersOf(context: Context, room: Room): Promise<RoomPlayer[]> {
  return playersIn(room, await standingsOf(unmetered(context), room), visitorOf(context)?.pk);
}

export function roomViewOf(asker: Context, room: Room): View<RoomView> {
  const { head, challenge } = room;
  const context = unmetered(asker);
  const pk = visitorOf(context)?.pk;
  const hosting = pk === head.host;
  let reading: Promise<Standings> | undefined;
  const standings = (): Promise<Standings> => {
    reading ??= standingsOf(context, room);
    return reading;
  };
  return {
    code: room.code.toUpperCase(),
    game: gameNameOf(room.game),
    mode: head.together ? "TOGETHER" : "RACE",
    name: head.title,
    about: head.about,
    rounds: head.rounds,
    hints: head.hints,
    minutes: head.minutes,
    locked: head.locked,
    createdAt: new Date(head.createdAt).toISOString(),
    closesAt: head.started && !isPastItsTime(room, context.now) ? new Date(head.closesAt).toISOString() : null,
    nextCode: head.next?.toUpperCase() ?? null,
    challenge: !!challenge,
    dailyDate: () => challenge && dailyDateOf(context, challenge),
    phase: async () => ((await isClosed(context, room)) ? "CLOSED" : head.started ? "OPEN" : "WAITING"),
    players: async () => playersIn(room, await standings(), pk),
    board: async () => (head.together ? boardIn(room, await standings()) : null),
    hosting,
    removed: pk !== undefined && isRemoved(room, pk),
    async myGame() {
      if (hosting && challenge) return { round: 1, gameId: challenge.match.id };
      const member = pk === undefined ? undefined : (await membersOf(context, room)).find(({ owner }) => owner === pk);
      return member?.gameId ? { round: member.earlier.length + 1, gameId: member.gameId } : null;
    },
    report: async ({ early }: RoomReportArgs) =>
      hosting ? reportOf(context, room, await standings(), early || !!challenge) : null,
  };
}
