import type { VNode } from "preact";
import type { OccasionKind } from "../../client/generated/types.ts";
import { Lazy, type LoadPart } from "./Lazy.tsx";
import type { OccasionProps } from "./props.ts";

const room: LoadPart = async () => (await import("../rooms/RoomResult.tsx")).RoomResult;

const RESULTS: Record<OccasionKind, LoadPart> = {
  SOLO: async () => (await import("../rooms/ChallengeOffer.tsx")).ChallengeOffer,
  DAILY: async () => (await import("../daily/DailyResult.tsx")).DailyResult,
  CHALLENGE: room,
  ROOM: room,
};

/** The part of a game's result that concerns other people. */
export function AfterGame(props: OccasionProps): VNode {
  return <Lazy {...props} load={RESULTS[props.occasion.kind]} />;
}
