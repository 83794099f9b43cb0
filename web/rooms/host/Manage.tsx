import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks.ts";
import { fullLink } from "../../state/location.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Failure } from "../../ui/Panel.tsx";
import { Share } from "../../ui/Share.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { TimeLimit } from "../TimeLimit.tsx";
import type { InRoom } from "../use-room.ts";
import { remove, update } from "./steer.ts";

interface Props extends InRoom {
  readonly onClose: () => void;
  readonly onDelete: () => void;
}

export function Manage({ room, live, onClose, onDelete }: Props): VNode {
  const { run, failure } = useAction();
  const [minutes, setMinutes] = useState(room.minutes);
  const [chosenId, choose] = useState("");
  const chosen = room.players.find(({ id }) => id === chosenId);
  // The table's order changes as people play, and would move the names under the host's finger.
  const players = [...room.players].sort((a, b) => a.playerName.localeCompare(b.playerName));
  const setLimit = async (): Promise<void> => {
    await update(live, { minutes });
    onClose();
  };
  return (
    <Dialog title="Manage the room" onClose={onClose}>
      <Failure message={failure} />
      <Share label="Room link" text={fullLink(`room/${room.code}`)} />
      {room.phase !== "CLOSED" && (
        <>
          <div class="field-with-button">
            <TimeLimit
              label={`Time limit, from ${room.phase === "WAITING" ? "the start" : "now"}`}
              minutes={minutes}
              onChoose={setMinutes}
            />
            <button type="button" class="button" onClick={() => run(setLimit)}>
              Set
            </button>
          </div>
          <Switch
            label="Lock the room"
            detail="Nobody else can join. Those who are in play on."
            checked={room.locked}
            onChange={(locked) => run(() => update(live, { locked }))}
          />
        </>
      )}
      {players.length > 0 && (
        <>
          <div class="field-with-button">
            <label class="labelled">
              Player to remove
              <select class="field" value={chosen?.id ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
                <option value="">Choose…</option>
                {players.map(({ id, playerName }) => (
                  <option key={id} value={id}>
                    {playerName}
                  </option>
                ))}
              </select>
            </label>
            <button type="button" class="button" disabled={!chosen} onClick={() => run(() => remove(live, chosenId))}>
              Remove
            </button>
          </div>
          <p class="small muted">Their result leaves the table for good, and their device cannot join again.</p>
        </>
      )}
      <button type="button" class="button danger" onClick={onDelete}>
        Delete the room
      </button>
    </Dialog>
  );
}
