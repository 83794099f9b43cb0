import type { Result } from "../../../../client/games/worderly.ts";

export function figuresOf(result: Result): Record<string, string | number> {
  return {
    Words: `${result.wordsFound}/${result.wordCount}`,
    Points: result.points,
    Lives: result.lives,
    ...(result.bonusWordCount > 0 && { Bonus: result.bonusWordCount }),
  };
}
