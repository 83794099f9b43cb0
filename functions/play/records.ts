import type { Tally } from "../engine/game.ts";
import { whileSessionLasts } from "../players/account.ts";
import { loadProfile, type OpenGame, type Profile, saveProfile } from "../players/profile.ts";
import { LOST_RACE } from "../storage/retry.ts";
import type { Player } from "./context.ts";
import { daysPlayed } from "./days.ts";
import { addToHistory } from "./history.ts";
import { type Open, openGames } from "./open-games.ts";
import { abandon, isClosed } from "./saved-game.ts";

// A move writes only its saved game. So the record is the profile's totals plus the games still open, and each
// save of the profile moves the closed ones into the totals. No game is counted twice or missed by a crash.

/** Bounds the reads of a start. Past it, the oldest unfinished game is given up. */
const MAX_OPEN_GAMES = 500;

const NOTHING: Tally = { played: 0, won: 0, bestStreak: 0 };

function tallyOf({ entry, game, saved }: Open): Tally {
  return saved ? game.tally(saved.state) : (entry.tally ?? NOTHING);
}

function totalsWith(profile: Profile, games: readonly Open[]): Profile["totals"] {
  const totals = { ...profile.totals };
  for (const open of games) {
    const [before, added] = [totals[open.game.name] ?? NOTHING, tallyOf(open)];
    totals[open.game.name] = {
      played: before.played + added.played,
      won: before.won + added.won,
      bestStreak: Math.max(before.bestStreak, added.bestStreak),
    };
  }
  return totals;
}

export async function recordsOf(player: Player, profile: Profile): Promise<(Tally & { game: string })[]> {
  const totals = totalsWith(profile, await openGames(player, profile));
  const shown = player.games.filter(({ name, addedLater }) => !addedLater || name in totals);
  return shown.map(({ name }) => ({ game: name, ...(totals[name] ?? NOTHING) }));
}

async function makeRoom(player: Player, profile: Profile, open: readonly Open[]): Promise<void> {
  const inSeries = Object.values(profile.lanes);
  const oldest = open.find(({ entry }) => !inSeries.includes(entry.seat));
  if (open.length >= MAX_OPEN_GAMES && oldest?.saved) await abandon(player, oldest.game, oldest.saved);
}

/** Saves the profile with its closed games counted, and perhaps a new open one. False if another request wrote first. */
export async function saveRecord(
  player: Player,
  profile: Profile,
  revision: string,
  added?: OpenGame,
): Promise<boolean> {
  const games = await openGames(player, profile);
  const closed = games.filter(({ game, saved }) => !saved || isClosed(game, saved));
  const running = games.filter((each) => !closed.includes(each));
  const days = await daysPlayed(player, profile, closed);
  await Promise.all(closed.map((each) => tallyOf(each).played > 0 && addToHistory(player, each)));
  await makeRoom(player, profile, running);
  const open = running.map((each) => ({ ...each.entry, tally: tallyOf(each).played > 0 ? tallyOf(each) : undefined }));
  const counted = { ...profile, days, totals: totalsWith(profile, closed), open: added ? [...open, added] : open };
  return saveProfile(player, counted, revision);
}

/** With no change, it renews the session. */
export async function updateProfile(player: Player, change: Partial<Profile> = {}): Promise<void> {
  await whileSessionLasts(player, async () => {
    const { profile, revision } = await loadProfile(player);
    return (await saveRecord(player, { ...profile, ...change }, revision)) || LOST_RACE;
  });
}
