import { expect, test } from "vitest";
import catalogue from "../../../functions/games/songs/catalogue.json";
import { judgeTitle, parseTitle } from "../../../functions/games/songs/titles.ts";

test.each([
  ["Hark the herald angels sing", "Hark! The Herald Angels Sing", "CORRECT"],
  ["frere jacques", "Frère Jacques", "CORRECT"],
  ["JACK & JILL", "Jack and Jill", "CORRECT"],
  ["Oh Holy Night", "O Holy Night", "CORRECT"],
  ["ohholynight", "O Holy Night", "CORRECT"],
  ["o my darling clementine", "Oh My Darling, Clementine", "CORRECT"],
  ["first noel", "The First Noel", "CORRECT"],
  ["the silent night", "Silent Night", "CORRECT"],
  ["rockabye baby", "Rock-a-Bye Baby", "CORRECT"],
  ["lavender’s blue", "Lavender's Blue", "CORRECT"],
  ["Danny Boy (Live)", "Danny Boy", "CORRECT"],
  ["Danny Boy", "Danny Boy - 2011 Remaster", "CORRECT"],
  ["Danny Boy", "Danny Boy feat. Ann - Live", "CORRECT"],
  ["Danny Boy", "Danny Boy - Part 2 - Live", "CORRECT"],
  ["Live Wire", "Live Wire - The Long Way Home", "WRONG"],
  ["come away home", "(Come Away) Home", "CORRECT"],
  ["калинка", "Калинка", "CORRECT"],
  ["?!", "?!", "CORRECT"],
  ["Silent Nihgt", "Silent Night", "CLOSE"],
  ["twinkle little star", "Twinkle, Twinkle, Little Star", "CLOSE"],
  ["night", "Silent Night", "WRONG"],
  ["Jingle Bells (Silent Night)", "Silent Night", "WRONG"],
  ["the", "The First Noel", "WRONG"],
  ["...", "?!", "WRONG"],
  [".*", "Silent Night", "WRONG"],
])("%j for %j is %s", (guess, title, outcome) => {
  expect(judgeTitle(parseTitle(guess), [title])).toBe(outcome);
});

test("each built-in song takes its own titles, and no other song's", () => {
  const songs = catalogue.flatMap((pack) => pack.songs);
  for (const song of songs) {
    const titles = [song.title, ...song.otherTitles];
    for (const title of titles) expect(judgeTitle(parseTitle(title), titles)).toBe("CORRECT");
    const others = songs.filter((other) => other !== song).map((other) => other.title);
    expect(judgeTitle(parseTitle(song.title), others), song.title).not.toBe("CORRECT");
  }
});
