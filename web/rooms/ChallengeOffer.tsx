import type { OccasionProps } from "../modes/props.ts";

export function ChallengeOffer(_: OccasionProps): null {
  return null;
}
