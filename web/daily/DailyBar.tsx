import type { OccasionProps } from "../modes/props.ts";

export function DailyBar(_: OccasionProps): null {
  return null;
}
