import { Refusal } from "../../engine/refusal.ts";
import type { CrosswordGame, CrosswordMove, Resolvers } from "../../generated/types.ts";
import { modeFields } from "../../modes/views.ts";
import type { Context, Player } from "../../play/context.ts";
import { loadMatch } from "../../play/matches.ts";
import { type MoveArgs, playMove } from "../../play/moves.ts";
import { startSolo } from "../../play/start.ts";
import type { View } from "../../play/view.ts";
import { playerOf, visitorOf } from "../../players/player.ts";
import { drawCrossword } from "./draw.ts";
import { crossword } from "./game.ts";
import { parseWord } from "./rules.ts";
import type { CrosswordMatch, Move } from "./state.ts";
import { sheetOf, viewOf } from "./view.ts";

function gameView(match: CrosswordMatch): View<CrosswordGame> {
  return { ...viewOf(match), ...modeFields(crossword, match) };
}

async function makeMove(player: Player, args: MoveArgs, move: Move): Promise<View<CrosswordMove>> {
  const { match, result, replayed } = await playMove(player, crossword, args, move);
  return { ...result, cost: result.outcome === "HINT" ? "HINT" : "NOTHING", replayed, game: gameView(match) };
}

export const resolvers: Resolvers<Context> = {
  Query: {
    crosswordGame: async (_, { id }, context) => gameView(await loadMatch(playerOf(context), crossword, id)),
    async crosswordSheet(_, { wordListId }, context) {
      const list = await context.wordList(wordListId);
      if (list.owner === null || list.owner === visitorOf(context)?.pk)
        return sheetOf(await drawCrossword(context, list));
      throw new Refusal(
        "FORBIDDEN",
        "NOT_THE_OWNER",
        "A worksheet has the answers, so only the list's owner can make one.",
      );
    },
  },
  Mutation: {
    crosswordStart: async (_, { wordListId }, context) =>
      gameView(await startSolo(playerOf(context), crossword, { listId: wordListId }, null)),
    crosswordGuess: (_, args, context) =>
      makeMove(playerOf(context), args, { clue: args.clue, word: parseWord(args.word) }),
    crosswordHint: (_, args, context) => makeMove(playerOf(context), args, { clue: args.clue }),
    crosswordGiveUp: (_, args, context) => makeMove(playerOf(context), args, "giveUp"),
  },
};
