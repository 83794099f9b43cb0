import type { Occasion } from "../engine/occasion.ts";
import type { Occasion as OccasionView } from "../generated/types.ts";

export function occasionViewOf(occasion: Occasion): OccasionView {
  return {
    kind: occasion.kind,
    date: occasion.kind === "DAILY" ? occasion.date : null,
    code: "code" in occasion ? occasion.code.toUpperCase() : null,
    round: occasion.kind === "ROOM" ? occasion.round : null,
  };
}
