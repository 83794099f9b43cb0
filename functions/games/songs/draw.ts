import type { Song } from "../../content/song.ts";
import { clueWords } from "../../content/song-words.ts";
import { fingerprint } from "../../engine/ids.ts";
import { pick, type Random } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Puzzle } from "./game.ts";

/** Bounds the session's item. In a larger pack a song can come back after this many rounds. */
const REMEMBERED_SONGS = 1000;

export type Choices = Pick<Puzzle, "level" | "packId" | "hideTitleWords">;

function markOf(song: Song): string {
  return fingerprint([song.title, song.artist], 5);
}

/** No song repeats until all that could be drawn have been, and then not twice in a row. */
export function drawSong(
  songs: readonly Song[],
  choices: Choices,
  played: readonly string[],
  random: Random,
): { puzzle: Puzzle; recent: string[] } {
  const pool = songs
    .map((song) => ({ song, mark: markOf(song), clue: clueWords(song, choices.level, choices.hideTitleWords) }))
    .filter(({ clue }) => clue.length > 0);
  if (pool.length === 0) {
    throw new Refusal(
      "BAD_USER_INPUT",
      "NO_CLUE_WORDS",
      "These songs have no words but those of their titles, so show title words.",
    );
  }

  const isPlayed = new Set(played);
  const inPool = new Set(pool.map(({ mark }) => mark));
  const fresh = pool.filter(({ mark }) => !isPlayed.has(mark));
  const notLast = pool.filter(({ mark }) => mark !== played.at(-1));
  const { song, mark, clue } = pick([fresh, notLast].find((some) => some.length > 0) ?? pool, random);
  const stillPlayed = fresh.length > 0 ? played : played.filter((other) => !inPool.has(other));
  return {
    puzzle: {
      title: song.title,
      otherTitles: [...song.otherTitles],
      artist: song.artist,
      year: song.year,
      clue: clue.map(([text, count]) => ({ text, count })),
      ...choices,
    },
    recent: [...stillPlayed, mark].slice(-REMEMBERED_SONGS),
  };
}
