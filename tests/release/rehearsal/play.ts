import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { writeHostFiles } from "../scratch.ts";

async function winWorderly({ table }, player) {
  let game = await player.call("worderlyStart");
  for (const word of await table.secretOf(player.token, game.id)) {
    if (!game.foundWords.includes(word)) ({ game } = await player.call("worderlyGuess", { gameId: game.id, word }));
  }
  expect(game.status).toBe("WON");
  expect(await player.call("leaderboard")).toMatchObject([{ playerName: "Ada", wins: 1, mine: true }]);
  expect((await player.call("challenge", { code: game.challengeCode })).playerName).toBe("Ada");
}

async function openEveryBook(player) {
  for (const { id: difficulty } of await player.call("difficulties")) {
    const game = await player.call("worderlyStart", { difficulty });
    expect((await player.call("worderlyGiveUp", { gameId: game.id })).game.status).toBe("LOST");
  }
  expect((await player.call("worderlyDaily")).kind).toBe("DAILY");
}

async function winHangman({ table }, player) {
  const { json: started } = await player.rest("POST", "/api/hangman/games", {});
  const [secret] = await table.secretOf(player.token, started.id);
  const path = `/api/hangman/games/${started.id}`;
  for (const letter of new Set(secret)) await player.rest("POST", `${path}/guesses`, { letter });
  expect((await player.rest("GET", path)).json.status).toBe("WON");
}

async function winSongs({ table }, player) {
  const { id: gameId } = await player.call("songStart");
  const [title] = await table.secretOf(player.token, gameId);
  expect((await player.call("songGuess", { gameId, title })).round.status).toBe("WON");
}

async function upload(player) {
  const { lexicon, songs } = writeHostFiles();
  const list = await player.call("wordListCreate", { name: "Animals", text: readFileSync(lexicon, "utf8") });
  expect((await player.call("hangmanStart", { wordListId: list.id })).wordListId).toBe(list.id);
  expect((await player.call("crosswordStart", { wordListId: list.id })).status).toBe("PLAYING");
  const files = [{ name: "river.txt", text: readFileSync(`${songs}/Rounds/river.txt`, "utf8") }];
  expect((await player.call("songPackCreate", { name: "Rounds", files })).songCount).toBe(1);
}

async function playInRoom(player) {
  const { code } = await player.call("roomCreate", { input: { game: "WORDERLY" } });
  await player.call("roomJoin", { code });
  await player.call("roomPlay", { code });
  expect(await player.call("roomDelete", { code })).toBe(true);
}

/** Plays every game, and asks for all that a bundle loads only on first use. Gives the player's token. */
export async function playEverything(deployment) {
  const player = await deployment.guest.signUp("Ada");
  await winWorderly(deployment, player);
  await openEveryBook(player);
  await winHangman(deployment, player);
  await winSongs(deployment, player);
  await upload(player);
  await playInRoom(player);
  expect((await player.call("definition", { word: "apples" })).baseWord).toBe("apple");
  expect((await player.rest("GET", "/api/openapi.json")).json.openapi).toMatch(/^3\.1/);
  expect((await player.rest("DELETE", "/api/session")).status).toBe(204);
  return player.token;
}
