import type { VNode } from "preact";
import type { OccasionProps } from "../modes/props.ts";
import { href, replaceWith } from "../state/location.ts";
import { Failure } from "../ui/Panel.tsx";
import { useMarkSeen } from "./news.ts";
import { PlayButton } from "./PlayButton.tsx";
import { roomPath } from "./routes.ts";
import { Table } from "./Table.tsx";
import { Scoring } from "./Terms.tsx";
import { useGameInRoom } from "./use-game-in-room.ts";
import type { InRoom } from "./use-room.ts";
import { useRoomOfGame } from "./use-room-of-game.ts";
import { isDone, isSolved } from "./words.ts";
import "./room.css";

const SHOWN_ROWS = 5;
const ROOM_GONE = "This room has expired, or its host has deleted it or left. Your own result stays.";
const CHALLENGE_GONE = "This challenge has expired, or its maker has left. Your own result stays.";

function NextStep(props: InRoom & { round: number }): VNode | null {
  const { room, seat, round } = props;
  const puzzle = useGameInRoom(room.game)?.puzzle ?? "round";
  if (seat.removed) return <p>The host has removed you from this room.</p>;
  if (room.nextCode) {
    return (
      <a class="button primary" href={href(`room/${room.nextCode}`)}>
        Go to the next room
      </a>
    );
  }
  if (room.phase === "CLOSED") return <p>{isSolved(room) ? "Solved together!" : "The room has closed."}</p>;
  if (room.challenge) return null;
  if (room.mode === "TOGETHER") return <p>The answers show when the board is solved or the room closes.</p>;
  if (round === room.rounds || isDone(props)) return <p>You have finished. The table is final when the room closes.</p>;
  return <PlayButton {...props} label={`Next ${puzzle}`} open={replaceWith} />;
}

export function RoomResult(props: OccasionProps): VNode {
  const watched = useRoomOfGame(props);
  useMarkSeen(watched);
  const { room, seat, gone, failure } = watched;
  if (gone) return <p>{props.occasion.kind === "ROOM" ? ROOM_GONE : CHALLENGE_GONE}</p>;
  if (!room) return failure ? <Failure message={failure} /> : <p class="muted">Loading the table…</p>;
  return (
    <div class="after-game stack">
      <NextStep {...watched} room={room} round={props.occasion.round ?? 1} />
      <Table room={room} ownId={seat.id} most={SHOWN_ROWS} />
      <Scoring room={room} />
      <a class="button" href={href(roomPath(room))}>
        {room.phase === "CLOSED" ? "Final results" : "All results"}
      </a>
    </div>
  );
}
