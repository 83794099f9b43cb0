import type { HangmanGame, HangmanMove, MutationHangmanStartArgs, Resolvers } from "../../generated/types.ts";
import { dailyOpening, startDaily } from "../../modes/daily/attempts.ts";
import { modeFields } from "../../modes/views.ts";
import type { Context, Player } from "../../play/context.ts";
import { loadMatch } from "../../play/matches.ts";
import { type MoveArgs, playMove } from "../../play/moves.ts";
import { newestMatch, type Series } from "../../play/series.ts";
import { startSolo } from "../../play/start.ts";
import type { View } from "../../play/view.ts";
import { playerOf } from "../../players/player.ts";
import { parseChoices } from "./choices.ts";
import { hangman } from "./game.ts";
import { lessonAfter } from "./lesson.ts";
import { HINT, parseLetter } from "./rules.ts";
import type { HangmanMatch } from "./state.ts";
import { viewOf } from "./view.ts";

const series: Series = { name: "hangman", whenRunning: "abandon" };

function gameView(match: HangmanMatch): View<HangmanGame> {
  return { ...viewOf(match), ...modeFields(hangman, match) };
}

async function start(player: Player, args: MutationHangmanStartArgs): Promise<HangmanMatch> {
  const choices = parseChoices(args);
  const { after = null, missedOnly } = args;
  const newest = choices.listId === null && after === null ? null : await newestMatch(player, hangman, series);
  const inSameList = newest?.puzzle.listId === choices.listId ? newest : null;
  if (after !== null && inSameList?.state.status === "PLAYING" && inSameList.id !== after) return inSameList;
  return startSolo(
    player,
    hangman,
    { ...choices, step: { before: inSameList && lessonAfter(inSameList), missedOnly } },
    series,
  );
}

async function makeMove(player: Player, args: MoveArgs, move: string): Promise<View<HangmanMove>> {
  const { match, result, replayed } = await playMove(player, hangman, args, move);
  const cost = result === "MISS" || result === "HINT" ? "CHANCE" : "NOTHING";
  return { outcome: result, cost, replayed, game: gameView(match) };
}

export const resolvers: Resolvers<Context> = {
  Query: {
    hangmanGame: async (_, { id }, context) => gameView(await loadMatch(playerOf(context), hangman, id)),
  },
  Mutation: {
    hangmanStart: async (_, args, context) => gameView(await start(playerOf(context), args)),
    hangmanDaily: async (_, { date }, context) => gameView(await startDaily(playerOf(context), hangman, date)),
    hangmanGuess: (_, args, context) => makeMove(playerOf(context), args, parseLetter(args.letter)),
    hangmanHint: (_, args, context) => makeMove(playerOf(context), args, HINT),
  },
  Session: {
    async hangman(player) {
      const match = await newestMatch(player, hangman, series);
      return match && gameView(match);
    },
  },
  DailyPreview: {
    hangman: async ({ date }, _, context) => gameView(await dailyOpening(context, hangman, date)),
  },
};
