import assert from "node:assert/strict";
import { among } from "./models/cells.ts";

const TABLE = "phase players { playerName score roundsDone } board { wordCount finds { word playerName } }";

async function gather(bots, kind, input) {
  const [host] = bots;
  const { code } = await host.call("roomCreate", "code", {
    input: { game: kind.game, waitForHost: true, ...(await host.listFor(kind)), ...input },
  });
  await Promise.all(bots.map((bot) => bot.twice(() => bot.call("roomJoin", "code", { code }))));
  await host.call("roomStart", "code", { code });
  return code;
}

async function nextGame(bot, kind, code, round) {
  const [first, ...others] = await bot.twice(() => bot.call("roomPlay", "round gameId", { code }));
  for (const other of others) assert.deepEqual(other, first);
  assert.equal(first.round, round, JSON.stringify(first));
  return bot.call(kind.read, kind.selection, { id: first.gameId });
}

const byName = (rows) => rows.toSorted((a, b) => a.playerName.localeCompare(b.playerName));

/** Two rounds each. The final table must be what the models say. */
export async function race(bots, kind, afterMove) {
  const code = await gather(bots, kind, { rounds: 2 });
  const expected = bots.map(async (bot) => {
    let score = 0;
    for (const round of [1, 2]) {
      const model = await bot.modelOf(kind, await nextGame(bot, kind, code, round));
      while (model.game.status === "PLAYING") {
        await bot.move(model);
        bot.counts.races++;
        afterMove(bot);
      }
      score += model.score;
    }
    return { playerName: bot.name, score, roundsDone: 2 };
  });
  const rows = byName(await Promise.all(expected));
  assert.deepEqual(byName((await bots[0].call("roomClose", TABLE, { code })).players), rows);
}

/** All guess at one board at once. Each word must be credited to someone who was told that they found it. */
export async function together(bots, kind, afterMove) {
  const code = await gather(bots, kind, { mode: "TOGETHER" });
  const games = await Promise.all(bots.map((bot) => nextGame(bot, kind, code, 1)));
  const told = new Set();
  const play = async (bot, at) => {
    const model = await bot.modelOf(kind, games[at]);
    const untried = model.words.map(({ word }, index) => [word, index]);
    for (let turn = 0; ; turn++) {
      const [word, index] = among(untried, bot.random);
      untried.splice(
        untried.findIndex(([other]) => other === word),
        1,
      );
      const reply = await bot.sendMove(
        model,
        kind.guess(word, index),
        { moveId: word },
        `cost completed: ${kind.list ? "solved" : "completedWords"}`,
      );
      if (reply.refused) return assert.equal(reply.refused, "GAME_OVER");
      assert.deepEqual([reply.cost, reply.game.turn], ["NOTHING", turn + 1]);
      for (const found of reply.completed) told.add(`${model.words[found]?.word ?? found} ${bot.name}`);
      bot.moves++;
      bot.counts.together++;
      afterMove(bot);
      if (reply.game.status !== "PLAYING") return;
    }
  };
  await Promise.all(bots.map(play));
  const { phase, board, players } = await bots[0].call("room", TABLE, { code });
  const credited = board.finds.filter(({ playerName }) => playerName !== null);
  assert.deepEqual([phase, board.finds.length], ["CLOSED", board.wordCount]);
  assert.deepEqual(new Set(credited.map(({ word }) => word)), new Set([...told].map((line) => line.split(" ")[0])));
  for (const { word, playerName } of credited) assert.ok(told.has(`${word} ${playerName}`));
  assert.equal(
    players.reduce((sum, { score }) => sum + score, 0),
    credited.length,
  );
  for (const bot of bots) bot.count(kind, true);
}
