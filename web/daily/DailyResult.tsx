import type { OccasionProps } from "../modes/props.ts";

export function DailyResult(_: OccasionProps): null {
  return null;
}
