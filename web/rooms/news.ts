import { useEffect } from "preact/hooks";
import type { RoomState } from "../../client/live-room.ts";
import { readSaved, save } from "../state/saved.ts";
import { hasFinished } from "./words.ts";

const KEY = "rooms.seen";
const REMEMBERED = 100;

/** How many others had finished in each room when this device last showed it. */
function seen(): [code: string, finished: number][] {
  return readSaved(KEY) ?? [];
}

export function newResults(code: string, finished: number): number {
  return Math.max(0, finished - (new Map(seen()).get(code) ?? 0));
}

export function useMarkSeen({ room, seat }: RoomState): void {
  const finished = room?.players.filter((row) => row.id !== seat.id && hasFinished(room, row)).length;
  useEffect(() => {
    if (!room) return;
    save(KEY, [...seen().filter(([code]) => code !== room.code), [room.code, finished]].slice(-REMEMBERED));
  }, [room?.code, finished]);
}
