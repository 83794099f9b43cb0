import { MAX_CLUE_WORDS, type Pack, type Song } from "../../content/song.ts";
import { titlesOf } from "../../content/titles.ts";
import { Refusal, requireBetween } from "../../engine/refusal.ts";
import type {
  MutationSongPassArgs,
  MutationSongStartArgs,
  Resolvers,
  SongMove,
  SongPack,
  SongSummary,
} from "../../generated/types.ts";
import type { Context } from "../../sessions/context.ts";
import { closeLane, type Lane, newestMatch } from "../../sessions/lanes.ts";
import { type Player, playerOf } from "../../sessions/player.ts";
import { loadMatch, playMove } from "../../sessions/runner.ts";
import { startMatch } from "../../sessions/start.ts";
import { describeSongPack } from "../../uploads/describe.ts";
import type { Uploads } from "../../uploads/uploads.ts";
import { drawSong } from "./draw.ts";
import { type Move, nextState, type Puzzle, type SongMatch, type State, songs } from "./game.ts";
import { parseTitle } from "./titles.ts";
import { summaryOf, viewOf } from "./view.ts";

const lane: Lane<Puzzle, State> = {
  name: "songs",
  game: songs,
  whenRunning: { refusal: "A round is still running. Guess, pass or finish it first." },
};

interface SongServices {
  readonly hostPacks: () => readonly Pack[];
  readonly uploads: Uploads;
}

async function songsOf(context: Context, services: SongServices, packId: string | null): Promise<readonly Song[]> {
  if (packId === null) return services.hostPacks().flatMap((pack) => pack.songs);
  return services.hostPacks().find(({ id }) => id === packId)?.songs ?? services.uploads.songs(context.store, packId);
}

function start(player: Player, services: SongServices, args: MutationSongStartArgs): Promise<SongMatch> {
  requireBetween("level", args.level, 1, MAX_CLUE_WORDS);
  const choices = { level: args.level, packId: args.packId ?? null, hideTitleWords: args.hideTitleWords };
  return startMatch(player, songs, lane, {
    draw: async (played) => drawSong(await songsOf(player, services, choices.packId), choices, played, player.random),
    begin: (_, previous) => nextState(previous),
  });
}

async function makeMove(player: Player, args: MutationSongPassArgs, move: Move): Promise<SongMove> {
  const { match, result } = await playMove(player, songs, { ...args, move });
  return { outcome: result, round: viewOf(match) };
}

async function finish(player: Player, gameId: string | null): Promise<SongSummary> {
  const closed = await closeLane(player, lane, gameId);
  if (closed || gameId === null) return summaryOf(closed);
  // The round is not the newest: either this is a retry, or the tally has gone on elsewhere.
  const { state } = await loadMatch(player, songs, gameId);
  if (await newestMatch(player, lane))
    throw new Refusal("CONFLICT", "LATER_ROUND", "A later round has been started since.");
  return summaryOf(state);
}

function describeHostPack(pack: Pack): SongPack {
  return { id: pack.id, name: pack.name, songCount: pack.songs.length, titles: titlesOf(pack.songs), report: null };
}

export function songResolvers(services: SongServices): Resolvers<Context> {
  return {
    Query: {
      songRound: async (_, { id }, context) => viewOf(await loadMatch(playerOf(context), songs, id)),
      songPacks: () => services.hostPacks().map(describeHostPack),
      songPack(_, { id }, context) {
        const pack = services.hostPacks().find((candidate) => candidate.id === id);
        return pack ? describeHostPack(pack) : describeSongPack(context, services.uploads, id);
      },
    },
    Mutation: {
      songStart: async (_, args, context) => viewOf(await start(playerOf(context), services, args)),
      songGuess: (_, args, context) => makeMove(playerOf(context), args, { title: parseTitle(args.title) }),
      songPass: (_, args, context) => makeMove(playerOf(context), args, "pass"),
      songFinish: (_, { gameId }, context) => finish(playerOf(context), gameId ?? null),
    },
    Session: {
      async song(player) {
        const match = await newestMatch(player, lane);
        return match && viewOf(match);
      },
    },
  };
}
