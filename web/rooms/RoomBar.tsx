import type { OccasionProps } from "../modes/props.ts";

export function RoomBar(_: OccasionProps): null {
  return null;
}
