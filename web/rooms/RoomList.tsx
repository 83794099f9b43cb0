import type { VNode } from "preact";
import { graphql, type ResultOf } from "../../client/graphql.ts";
import { untilAnswered } from "../../client/retry.ts";
import { client } from "../api/client.ts";
import { siteGame } from "../games/index.ts";
import { type Row, Rows } from "../ui/Rows.tsx";
import { counted } from "../ui/text.ts";
import { newResults } from "./news.ts";
import { roomPath } from "./routes.ts";
import { hasFinished } from "./words.ts";

const LISTED = graphql(`fragment ListedRoom on Room {
  code game phase rounds name about challenge hosting createdAt players { roundsDone mine }
}`);
const MY_ROOMS = graphql(
  `query MyRooms($hosting: Boolean!, $wordListId: ID, $first: Int!) {
    myRooms(hosting: $hosting, wordListId: $wordListId, first: $first) { ...ListedRoom } }`,
  LISTED,
);
const PHASES = { WAITING: "not started", OPEN: "open", CLOSED: "closed" } as const;
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

export type Listed = ResultOf<typeof LISTED>;

/** Those that the player made from a list, or else the `first` that they made and that they joined. Newest first. */
export async function loadRooms(signal: AbortSignal, first: number, wordListId?: string): Promise<Listed[]> {
  const replies = await Promise.all(
    (wordListId ? [true] : [true, false]).map((hosting) =>
      client.readOwn(MY_ROOMS, { hosting, wordListId, first }, untilAnswered(signal)),
    ),
  );
  const byCode = new Map(replies.flatMap((reply) => reply?.myRooms ?? []).map((room) => [room.code, room]));
  return [...byCode.values()].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export function newsIn(room: Listed): number {
  return newResults(room.code, room.players.filter((row) => !row.mine && hasFinished(room, row)).length);
}

function rowOf(room: Listed): Row {
  const { name, picture } = siteGame(room.game);
  const news = newsIn(room);
  return {
    path: roomPath(room),
    picture,
    name: room.name ?? `${room.hosting ? "Your " : ""}${name} ${room.challenge ? "challenge" : "room"}`,
    facts: [
      DAY.format(new Date(room.createdAt)),
      room.about,
      counted(room.players.length, "player"),
      !room.challenge && PHASES[room.phase],
    ],
    mark: news > 0 && <span class="badge">{counted(news, "new result")}</span>,
  };
}

export function RoomList({ rooms }: { rooms: readonly Listed[] }): VNode {
  return <Rows of={rooms.map(rowOf)} />;
}
