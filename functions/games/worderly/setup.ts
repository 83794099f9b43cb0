import { Refusal } from "../../engine/refusal.ts";
import type { MutationWorderlyStartArgs } from "../../generated/types.ts";
import type { Board } from "./board.ts";
import { BOOKS, type BookId } from "./books.ts";
import type { GridRequest, GridService, OwnList } from "./grid-service.ts";
import type { Puzzle } from "./state.ts";

export type Setup = Omit<Puzzle, "board">;

export const CLASSIC: Setup = { book: "SIMPLE_SCROLL", wizard: null };

export function parseSetup({ mode, difficulty, wizard }: MutationWorderlyStartArgs): Setup {
  if ((mode ?? (difficulty || wizard ? "HEART_POINTS" : "CLASSIC")) === "HEART_POINTS") {
    return { book: difficulty ?? "SIMPLE_SCROLL", wizard: wizard ?? "OLDSPELLA" };
  }
  if (wizard)
    throw new Refusal(
      "BAD_USER_INPUT",
      "CONFLICTING_CHOICES",
      "Classic mode has no wizard. Choose HEART_POINTS to play one.",
    );
  if (difficulty && difficulty !== CLASSIC.book) {
    throw new Refusal(
      "BAD_USER_INPUT",
      "CONFLICTING_CHOICES",
      "Classic mode has only the Simple Scroll. Choose HEART_POINTS for other books.",
    );
  }
  return CLASSIC;
}

function tooFewWords(book: BookId, fillable: readonly BookId[]): Refusal {
  const names = fillable.map((id) => BOOKS[id].name).join(", ");
  const message = `This word list cannot fill ${BOOKS[book].name}. It can fill: ${names || "no book"}.`;
  return new Refusal("BAD_USER_INPUT", "BOOK_NOT_FILLED", message, { difficulties: fillable });
}

export async function drawBoard(
  grid: GridService,
  request: Omit<GridRequest & { task: "board" }, "task">,
): Promise<Board> {
  const reply = await grid({ task: "board", ...request });
  if ("books" in reply) throw tooFewWords(request.book, reply.books);
  return reply.board;
}

export async function surveyList(grid: GridService, list: OwnList): Promise<readonly BookId[]> {
  const reply = await grid({ task: "survey", list });
  return "books" in reply ? reply.books : [];
}
