import type { OccasionProps } from "../modes/props.ts";

export function RoomResult(_: OccasionProps): null {
  return null;
}
