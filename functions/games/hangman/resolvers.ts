import { Refusal, requireBetween } from "../../engine/refusal.ts";
import type { MutationHangmanStartArgs, Resolvers } from "../../generated/types.ts";
import type { Context } from "../../sessions/context.ts";
import { type Lane, newestMatch } from "../../sessions/lanes.ts";
import { type Player, playerOf } from "../../sessions/player.ts";
import { loadMatch, playMove } from "../../sessions/runner.ts";
import { startMatch } from "../../sessions/start.ts";
import type { Uploads } from "../../uploads/uploads.ts";
import { alphabetFor } from "./alphabet.ts";
import { type HangmanMatch, hangman, nextState, type Puzzle, type State } from "./game.ts";
import { parseLetter } from "./letters.ts";
import { viewOf } from "./view.ts";
import { drawWord, parseGivenWords } from "./words.ts";

const MAX_CHANCES = 26;

const lane: Lane<Puzzle, State> = { name: "hangman", game: hangman, whenRunning: "abandon" };

interface HangmanServices {
  readonly hostWords: () => readonly string[];
  readonly uploads: Uploads;
}

function start(
  player: Player,
  { hostWords, uploads }: HangmanServices,
  { chances = null, words = null, wordListId: listId = null }: MutationHangmanStartArgs,
): Promise<HangmanMatch> {
  if (chances !== null) requireBetween("chances", chances, 1, MAX_CHANCES);
  if (words && listId !== null)
    throw new Refusal("BAD_USER_INPUT", "CONFLICTING_CHOICES", "Give either words or wordListId, not both.");
  const given = words && parseGivenWords(words);
  return startMatch(player, hangman, lane, {
    async draw(lately) {
      const list = given ?? (listId === null ? hostWords() : await uploads.words(player.store, listId));
      const { secret, recent } = drawWord(list, lately, player.random);
      return { puzzle: { secret, alphabet: alphabetFor(list, secret, player.random), listId }, recent };
    },
    begin: (_, previous) => nextState(previous, chances),
  });
}

export function hangmanResolvers(services: HangmanServices): Resolvers<Context> {
  return {
    Query: {
      hangmanGame: async (_, { id }, context) => viewOf(await loadMatch(playerOf(context), hangman, id)),
    },
    Mutation: {
      hangmanStart: async (_, args, context) => viewOf(await start(playerOf(context), services, args)),
      async hangmanGuess(_, { gameId, turn, letter }, context) {
        const played = await playMove(playerOf(context), hangman, { gameId, turn, move: parseLetter(letter) });
        return { outcome: played.result, game: viewOf(played.match) };
      },
    },
    Session: {
      async hangman(player) {
        const match = await newestMatch(player, lane);
        return match && viewOf(match);
      },
    },
  };
}
