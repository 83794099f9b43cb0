export const PLAY_HELP = `To play in this terminal, as npm run play -- … in a clone:

  worderly play [worderly|hangman|songs|crossword]

  --url ADDRESS      on that site; its second-device link brings your session along
  --list ID-OR-LINK  a word list or a song pack
  --daily [DATE]     today's puzzle, or that of a date such as 2026-01-31
  --room CODE        join a room or a challenge, by its code or link
  --name NAME        your name in that room
  --plain            line by line, for a screen reader

  Without an address it needs no server, and takes --data and the options for words and songs.`;

/** The terminal is loaded only by those who play. */
export async function play(args: string[]): Promise<void> {
  await (await import("./play/run.ts")).runTerminal(args);
}
