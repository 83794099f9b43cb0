import { type Game, isGuess, type Move, type Reply } from "../../../client/games/worderly.ts";
import type { Report } from "../../ui/Feedback.tsx";
import { counted } from "../../ui/text.ts";

export function wordsLeft(game: Game): number {
  return game.slots.length - game.foundWords.length;
}

const joined = (sentences: readonly (string | false | undefined)[]): string => sentences.filter(Boolean).join(" ");

export function reportOn(move: Move, reply: Reply, game: Game): Report {
  const { outcome, message, cost, completedWords } = reply;
  const word = isGuess(move) ? move.word : undefined;
  const gained = outcome === "CORRECT" || outcome === "POWERUP" || reply.bonusEarned;
  const extras = outcome === "CORRECT" ? completedWords.slice(1) : completedWords;
  const text = joined([
    message,
    extras.length > 0 && `That completes ${extras.join(", ").toUpperCase()}.`,
    reply.powerPointEarned && "Power-up ready!",
    outcome === "RARE_WORD" && cost === "LIFE" && "Under forgiving rules it would be a bonus.",
  ]);
  const spoken = joined([
    word && `${word}:`,
    text,
    cost === "LIFE" && `${counted(game.lives, "life", "lives")} left.`,
    completedWords.length > 0 && `${counted(wordsLeft(game), "word")} left.`,
  ]);
  const tone = gained ? "hit" : cost === "LIFE" || cost === "SHIELD" ? "miss" : "plain";
  return { tone, subject: word, text, spoken, obvious: outcome === "GAVE_UP" };
}
