import type { AnyGame, Match, Progress } from "../engine/game.ts";
import type { Daily, Occasion } from "../generated/types.ts";
import { occasionViewOf } from "../play/occasion-view.ts";
import type { View } from "../play/view.ts";
import { playerOf } from "../players/player.ts";
import { dailyViewOf } from "./daily/results.ts";
import { challengeCodeOf } from "./rooms/challenges.ts";

/** The fields that the modes give to every game's type in the schema. */
export interface ModeFields {
  readonly occasion: Occasion;
  readonly challengeCode?: string | null;
  readonly daily?: Daily | null;
}

export function modeFields(game: AnyGame, match: Match<unknown, Progress>): View<ModeFields> {
  return {
    occasion: occasionViewOf(match.occasion),
    challengeCode: (_, context) =>
      match.state.status === "PLAYING" ? null : challengeCodeOf(playerOf(context), game, match),
    daily: dailyViewOf(game, match),
  };
}
