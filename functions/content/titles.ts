import type { Song } from "../engine/sources.ts";

/** Sorted, so that their order says nothing about which comes next. */
export function titlesOf(songs: readonly Song[]): string[] {
  return [...new Set(songs.map((song) => song.title))].sort((a, b) => a.localeCompare(b, "en"));
}
