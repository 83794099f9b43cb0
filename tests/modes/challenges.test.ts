import { describe, expect, test } from "vitest";
import { GAMES, listFor, loseGame, winGame } from "../support/games.ts";
import { useBackend } from "../support/use-backend.ts";

const backend = await useBackend();
const take = async (player, code) => (await player.call("roomPlay", { code })).gameId;

describe.each(Object.entries(GAMES))("a challenge in %s", (name, kind) => {
  test("is a room of one puzzle, with one attempt whichever code is used", async () => {
    const [maker, friend, third] = await Promise.all(["Ada", "Bo", null].map((each) => backend.player(each)));
    const started = await maker.call(kind.start[0], await listFor(maker, kind));
    const { challengeCode: code } = await loseGame(maker, kind, started.id);
    expect(await maker.call("myRooms")).toEqual([]);

    const id = await take(friend, code);
    expect(await backend.secretOf(friend, { id })).toEqual(await backend.secretOf(maker, started));
    const { challengeCode: sentBack } = await winGame(backend, friend, kind, id);
    await maker.call(kind.start[0], await listFor(maker, kind));
    expect([await take(maker, code), await take(maker, sentBack), await take(friend, code)]).toEqual([
      started.id,
      started.id,
      id,
    ]);
    expect(await take(third, sentBack)).toBe(await take(third, code));

    await third.call("sessionRename", { playerName: "Cy" });
    expect(await maker.call("myRooms")).toMatchObject([
      {
        code,
        game: name.toUpperCase(),
        challenge: true,
        dailyDate: null,
        players: [
          { playerName: "Bo", rank: 1, roundsDone: 1 },
          { playerName: "Ada", host: true, mine: true },
          { playerName: "Cy", playing: true },
        ],
      },
    ]);

    await maker.call("sessionDelete");
    expect((await friend.refusal("room", { code })).reason).toBe("NO_SUCH_ROOM");
    expect((await friend.call(kind.read, { id })).status).toBe("WON");
    expect(await take(third, sentBack)).toMatch(new RegExp(`^c${code.toLowerCase()}`));
  });

  test.runIf(kind.daily)("on a daily says so, and is the player's one attempt at that daily", async () => {
    const [maker, friend, early] = await Promise.all(["Ada", "Bo", "Cy"].map((each) => backend.player(each)));
    const { challengeCode: code, daily } = await loseGame(maker, kind, (await maker.call(kind.daily)).id);
    expect((await backend.guest.call("room", { code })).dailyDate).toBe(daily.date);
    const lost = await loseGame(friend, kind, await take(friend, code));
    expect(await friend.call(kind.daily)).toMatchObject({ id: lost.id, status: "LOST" });
    const { id } = await early.call(kind.daily);
    expect(await take(early, lost.challengeCode)).toBe(id);

    backend.time = Date.now() + 40 * 86_400_000;
    const latecomer = await backend.player();
    expect(await take(latecomer, code)).toBe((await latecomer.call(kind.daily, { date: daily.date })).id);
  });
});

test("the released operations fill and show the same table", async () => {
  const [maker, friend] = await Promise.all(["Ada", "Bo"].map((name) => backend.player(name)));
  const { challengeCode: code } = (await backend.win(maker, await maker.call("worderlyStart"))).game;
  await friend.call("worderlyGiveUp", { gameId: (await friend.call("worderlyChallenge", { code })).id });
  const { players } = await maker.call("challenge", { code });
  expect(players).toMatchObject([
    { playerName: "Ada", mine: true },
    { playerName: "Bo", score: 0, roundsDone: 1 },
  ]);
  expect((await maker.call("room", { code })).players).toEqual(players);

  const other = await loseGame(maker, GAMES.hangman, (await maker.call("hangmanStart")).id);
  expect((await friend.refusal("challenge", { code: other.challengeCode })).reason).toBe("OTHER_GAME");
});
