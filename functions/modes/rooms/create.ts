import { EMPTY_BITMAP } from "../../engine/bitmap.ts";
import type { AnyGame } from "../../engine/game.ts";
import { randomId } from "../../engine/ids.ts";
import { ROOM_CODE_LENGTH } from "../../engine/occasion.ts";
import { Refusal, requireBetween } from "../../engine/refusal.ts";
import { DAY_MS, MINUTE_MS } from "../../engine/time.ts";
import type { RoomInput } from "../../generated/types.ts";
import { findGame, type Player } from "../../play/context.ts";
import { updateProfile } from "../../play/records.ts";
import { unlessDeleted } from "../../players/account.ts";
import { countByAddress } from "../../players/allowance.ts";
import { eraseGroup, pointerKey, pointTo } from "../../players/groups.ts";
import { parseTitle } from "../../players/names.ts";
import { loadProfile } from "../../players/profile.ts";
import { LOST_RACE, untilSaved } from "../../storage/retry.ts";
import { type Head, inputKey, type Room, roomWith, roundKey, saveHead } from "./room.ts";

const MAX_ROUNDS = 50;
const MAX_OPEN_MS = 30 * DAY_MS;
/** So that the results can be read for a month after the latest closing. */
const KEPT_MS = 2 * MAX_OPEN_MS;
const COMMON_INPUTS = ["game", "mode", "name", "rounds", "waitForHost", "minutes", "hints"];

export function parseMinutes(minutes: number | null): number | null {
  if (minutes !== null) requireBetween("minutes", minutes, 1, MAX_OPEN_MS / MINUTE_MS);
  return minutes;
}

/** When the room closes if its clock starts now. A room that waits has no clock yet. */
export function closingTime(
  { createdAt, minutes, started }: Pick<Head, "createdAt" | "minutes" | "started">,
  now: number,
): number {
  return Math.min(
    createdAt + MAX_OPEN_MS,
    started && minutes !== null ? now + minutes * MINUTE_MS : Number.POSITIVE_INFINITY,
  );
}

function gameFor(player: Player, input: RoomInput): AnyGame {
  const game = findGame(player, input.game);
  const refuse = (message: string): Refusal => new Refusal("BAD_USER_INPUT", "CONFLICTING_CHOICES", message);
  if (!game) throw refuse(`There is no game ${input.game}.`);
  const known: readonly string[] = [...COMMON_INPUTS, ...game.room.inputs];
  const [stray] = Object.entries(input).filter(([name, value]) => value !== null && !known.includes(name));
  if (stray) throw refuse(`${input.game} takes no ${stray[0]}.`);
  if (input.mode === "TOGETHER" && !game.room.together)
    throw refuse(`${input.game} can be raced, but not played together.`);
  if (input.mode === "TOGETHER" && (input.rounds ?? 1) !== 1) throw refuse("Playing together has one round.");
  return game;
}

/** All are drawn now, so that a list which cannot serve is refused now, and editing it later changes nothing. */
async function drawRounds(player: Player, game: AnyGame, choices: unknown, rounds: number): Promise<unknown[]> {
  const puzzles: unknown[] = [];
  let recent: readonly string[] = [];
  while (puzzles.length < rounds) {
    const drawn = await game.draw(player, choices, recent);
    if (recent.length > 0 && drawn.recent.length <= recent.length) {
      const message = `There are only ${puzzles.length} different puzzles in this list, so choose no more rounds than that.`;
      throw new Refusal("BAD_USER_INPUT", "TOO_MANY_ROUNDS", message, { most: puzzles.length });
    }
    puzzles.push(drawn.puzzle);
    recent = drawn.recent;
  }
  return puzzles;
}

/** Nobody knows the code until the rounds are stored. */
async function store(
  player: Player,
  game: AnyGame,
  head: Head,
  input: RoomInput,
  puzzles: readonly unknown[],
): Promise<Room> {
  const room = await untilSaved(async () => {
    const attempt = roomWith(randomId(ROOM_CODE_LENGTH), game, head, null);
    await pointTo(player, "host", attempt, input.wordListId ?? input.packId);
    if (await saveHead(player, attempt)) return attempt;
    await player.store.remove([pointerKey(player.pk, "host", attempt)]);
    return LOST_RACE;
  });
  const { code, expiresAt } = room;
  const choices = game.room.choices(input);
  const terms = { ...(!head.hints && { hintsOff: true }), ...(head.together && { finds: EMPTY_BITMAP }) };
  const items = puzzles.flatMap((puzzle, index) => {
    const round = index + 1;
    const opening = { ...game.begin(puzzle, choices, { kind: "ROOM", code, round }, null), ...terms };
    return [
      { ...roundKey(code, "puzzle", round), body: puzzle, expiresAt },
      { ...roundKey(code, "opening", round), body: opening, expiresAt },
    ];
  });
  try {
    await Promise.all([...items, { ...inputKey(code), body: input, expiresAt }].map((item) => player.store.put(item)));
    await updateProfile(player);
  } catch (error) {
    await eraseGroup(player.store, room.name);
    throw error;
  }
  return room;
}

export async function createRoom(player: Player, input: RoomInput): Promise<Room> {
  const game = gameFor(player, input);
  const choices = game.room.choices(input);
  const title = typeof input.name === "string" ? await parseTitle(input.name) : null;
  const timing = { createdAt: player.now, minutes: parseMinutes(input.minutes ?? null), started: !input.waitForHost };
  await loadProfile(player);
  const rounds = input.rounds ?? Math.min((await game.room.rounds?.(player, choices)) ?? 1, MAX_ROUNDS);
  requireBetween("rounds", rounds, 1, MAX_ROUNDS);
  await countByAddress(player, "rooms");
  const puzzles = await drawRounds(player, game, choices, rounds);
  const head: Head = {
    host: player.pk,
    game: game.name,
    title,
    about: game.about(puzzles[0]),
    together: input.mode === "TOGETHER",
    rounds,
    hints: input.hints,
    ...timing,
    closesAt: closingTime(timing, player.now),
    expiresAt: player.now + KEPT_MS,
    locked: false,
    removed: [],
    next: null,
  };
  return unlessDeleted(player, () => store(player, game, head, input, puzzles));
}
