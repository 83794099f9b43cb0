import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFresh } from "../api/hooks.ts";
import { Failure, Panel } from "../ui/Panel.tsx";
import { CROWD } from "./pictures.ts";
import { loadRooms, RoomList } from "./RoomList.tsx";

const AT_FIRST = 8;
const MOST = 30;

/** Empty for a player who has none. */
export function MyRooms({ wordListId }: { wordListId?: string }): VNode | null {
  const [first, setFirst] = useState(AT_FIRST);
  const { data: rooms, failure } = useFresh((signal) => loadRooms(signal, first, wordListId), `${first} ${wordListId}`);
  if (!rooms?.length) return <Failure message={failure} />;
  return (
    <Panel title={wordListId ? "Your rooms with this list" : "Your rooms and challenges"} picture={CROWD}>
      <RoomList rooms={first === MOST ? rooms : rooms.slice(0, first)} />
      {first < MOST && rooms.length >= first && (
        <button type="button" class="button" onClick={() => setFirst(MOST)}>
          Look for older ones
        </button>
      )}
    </Panel>
  );
}
