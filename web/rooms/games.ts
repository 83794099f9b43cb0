import type { GameName } from "../../client/generated/types.ts";
import { useLoad } from "../api/hooks.ts";
import type { SiteGame } from "../games/game.ts";
import { GAMES } from "../games/index.ts";
import type { GameInRoom } from "./game-in-room.ts";

export function siteGame(name: GameName): SiteGame {
  const game = GAMES.find(({ id }) => id === name);
  if (!game) throw new Error("This page does not know that game. Reload it to get the newest site.");
  return game;
}

/** Undefined until it has loaded. */
export function useGameInRoom(name: GameName): GameInRoom | undefined {
  return useLoad(() => siteGame(name).room(), name).data;
}
