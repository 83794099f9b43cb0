import type { Game, Move, Reply } from "../../../client/games/songs.ts";
import type { Report } from "../../ui/Feedback.tsx";

const OUTCOMES: Readonly<Record<Reply["outcome"], Report>> = {
  CORRECT: { tone: "hit", text: "is right!" },
  CLOSE: { tone: "miss", text: "is close, but not quite." },
  WRONG: { tone: "miss", text: "is not the song." },
  PASSED: { tone: "plain", text: "You passed.", obvious: true },
};

function news({ status, phase, words, artist, title }: Game): string {
  if (status !== "PLAYING") return `The song was ${title}, by ${artist}.`;
  if (phase === 3) return `Last clue: the artist is ${artist}.`;
  return `Next clue, the counts: ${words.map(({ text, count }) => `${text} ${count}`).join(", ")}.`;
}

export function reportOn(move: Move, { outcome }: Reply, round: Game): Report {
  const report = OUTCOMES[outcome];
  const subject = move === "pass" ? undefined : move.title;
  return { ...report, subject, spoken: `${subject ?? ""} ${report.text} ${news(round)}` };
}
