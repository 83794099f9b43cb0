import { counted } from "../../web/ui/text.ts";
import type { LiveRoom } from "../live-room.ts";
import type { Room } from "../room-snapshots.ts";
import { Problem } from "./front.ts";
import type { Company } from "./sitting.ts";
import { joined, type Text, tabulated, yellow } from "./text.ts";

type Player = Room["players"][number];

const ROWS_BESIDE_A_GAME = 6;
const CLOCK_FROM_SECONDS = 3600;

export function roomOf({ state }: LiveRoom): Room {
  const { room, seat } = state.get();
  if (seat.removed) throw new Problem("The host has taken you out of this room.");
  if (!room) throw new Problem("This room has been deleted, or has expired.");
  return room;
}

export const ownRow = (live: LiveRoom): Player | undefined =>
  roomOf(live).players.find(({ id }) => id === live.state.get().seat.id);

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The first rows and the player's own. Names come last, where no width of theirs can move a column. */
function rowsOf(live: LiveRoom, most: number, figures: (player: Player) => Text[]): Text[] {
  const own = ownRow(live);
  const players = roomOf(live).players.filter((player, index) => index < most || player === own);
  const cellsOf = (player: Player): Text[] => [`${player.rank}.`, ...figures(player), player.playerName];
  return tabulated(players.map(cellsOf)).map((row, at) => (players[at] === own ? yellow([row, " (you)"]) : row));
}

export function tableOf(live: LiveRoom, most: number): Text[] {
  const { mode, rounds } = roomOf(live);
  return rowsOf(live, most, ({ score, seconds, roundsDone }) => [
    counted(score, mode === "TOGETHER" ? "word" : "point"),
    clock(seconds),
    ...(mode === "RACE" ? [`${roundsDone} of ${rounds} done`] : []),
  ]);
}

function timeLeft(live: LiveRoom): string | false {
  const seconds = Math.ceil((Date.parse(roomOf(live).closesAt ?? "") - live.snapshots.now()) / 1000);
  return seconds >= 0 && seconds < CLOCK_FROM_SECONDS && `${clock(seconds)} left`;
}

export function companyIn(live: LiveRoom, round: number): Company {
  return {
    standing() {
      const { rounds, players } = roomOf(live);
      const own = ownRow(live);
      return joined([
        rounds > 1 && `Round ${round} of ${rounds}`,
        own ? `#${own.rank} of ${players.length}` : null,
        timeLeft(live),
      ]);
    },
    table: () => rowsOf(live, ROWS_BESIDE_A_GAME, ({ score }) => [`${score}`]),
    news() {
      const finds = roomOf(live).board?.finds.filter(({ playerId }) => playerId && playerId !== ownRow(live)?.id) ?? [];
      const ending = roomOf(live).phase === "CLOSED" ? ["The room has closed."] : [];
      return [...finds.map(({ playerName, word }) => `${playerName} found ${word.toUpperCase()}.`), ...ending];
    },
    subscribe(listener) {
      const [stop, ticking] = [live.state.subscribe(listener), setInterval(listener, 1000)];
      return () => {
        stop();
        clearInterval(ticking);
      };
    },
  };
}
