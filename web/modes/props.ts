import type { GameName, GameStatus, Occasion } from "../../client/generated/types.ts";

/** What a game's screen tells the modes. */
export interface OccasionProps {
  readonly game: GameName;
  readonly id: string;
  readonly occasion: Occasion;
  readonly status: GameStatus;
  /** Given the board of a room that plays together, whenever it changes. */
  readonly onBoard?: (grid: readonly string[]) => void;
}
