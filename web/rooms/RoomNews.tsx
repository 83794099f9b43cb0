import type { VNode } from "preact";
import { useFresh } from "../api/hooks.ts";
import { Panel } from "../ui/Panel.tsx";
import { CROWD } from "./pictures.ts";
import { type Listed, loadRooms, newsIn, RoomList } from "./RoomList.tsx";
import { hasFinished } from "./words.ts";

const LOOKED_AT = 5;

function awaitsPlayer(room: Listed): boolean {
  return room.phase !== "CLOSED" && room.players.some((row) => row.mine && !hasFinished(room, row));
}

/** The newest rooms that have new results, or in which the player has still to play. Else empty. */
export function RoomNews(): VNode | null {
  const { data = [] } = useFresh((signal) => loadRooms(signal, LOOKED_AT));
  const rooms = data.filter((room) => newsIn(room) > 0 || awaitsPlayer(room)).slice(0, LOOKED_AT);
  if (rooms.length === 0) return null;
  return (
    <Panel title="In your rooms" picture={CROWD}>
      <RoomList rooms={rooms} />
    </Panel>
  );
}
