import type { GameName } from "../../client/generated/types.ts";
import { useLoad } from "../api/hooks.ts";
import { siteGame } from "../games/index.ts";
import type { GameInRoom } from "./game-in-room.ts";

/** Undefined until it has loaded. */
export function useGameInRoom(name: GameName): GameInRoom | undefined {
  return useLoad(() => siteGame(name).room(), name).data;
}
