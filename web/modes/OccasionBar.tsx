import type { VNode } from "preact";
import type { OccasionKind } from "../../client/generated/types.ts";
import { Lazy, type LoadPart } from "./Lazy.tsx";
import type { OccasionProps } from "./props.ts";
import "./occasion-bar.css";

const room: LoadPart = async () => (await import("../rooms/RoomBar.tsx")).RoomBar;

const BARS: Partial<Record<OccasionKind, LoadPart>> = {
  DAILY: async () => (await import("../daily/DailyBar.tsx")).DailyBar,
  CHALLENGE: room,
  ROOM: room,
};

/** Says, above a game, what it is played for. */
export function OccasionBar(props: OccasionProps): VNode | null {
  const load = BARS[props.occasion.kind];
  return load ? <Lazy {...props} load={load} standIn={<div class="occasion-bar" />} /> : null;
}
