import { randomId } from "../engine/ids.ts";

// The SDK resends a write whose reply was lost, and the resend then fails its own condition. So a
// revision is the ids of an item's last few writes, newest first: reading it shows whether ours landed.

const ID_LENGTH = 7;
const TRAIL_LENGTH = 5;

function writesIn(revision: string): string[] {
  return revision.match(new RegExp(`.{${ID_LENGTH}}`, "g")) ?? [];
}

export function nextRevision(previous: string | null): string {
  return (randomId(ID_LENGTH) + (previous ?? "")).slice(0, ID_LENGTH * TRAIL_LENGTH);
}

/** Whether the write that made `attempted` is in the history of `current`; null if too many came after to tell. */
export function hasLanded(attempted: string, current: string): boolean | null {
  const [ours = "", base] = writesIn(attempted);
  const trail = writesIn(current);
  if (trail.includes(ours)) return true;
  return trail.length < TRAIL_LENGTH || (base !== undefined && trail.includes(base)) ? false : null;
}
