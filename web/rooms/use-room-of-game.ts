import { useEffect } from "preact/hooks";
import { openGames } from "../api/client.ts";
import { siteGame } from "../games/index.ts";
import type { OccasionProps } from "../modes/props.ts";
import { useRoom, type Watched } from "./use-room.ts";

/** Loads the game again when its room ends for the player, which ends the game too and frees its answers. */
export function useRoomOfGame({ game, id, occasion }: OccasionProps): Watched {
  const watched = useRoom(occasion.code ?? "");
  const hasEnded = watched.gone || watched.seat.removed || watched.room?.phase === "CLOSED";
  useEffect(() => {
    if (!hasEnded) return;
    void siteGame(game)
      .link()
      .then((link) => openGames.open(link, id).refresh());
  }, [hasEnded, id]);
  return watched;
}
