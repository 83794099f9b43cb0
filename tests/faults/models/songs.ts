import { among } from "./cells.ts";

export class SongsModel {
  static game = "SONGS";
  static start = "songStart";
  static daily = "songDaily";
  static read = "songRound";
  static current = "song";
  static selection = "id turn status phase score rounds";
  static moveField = "round";
  static choose = () => ({});

  constructor({ title }, random, series) {
    Object.assign(this, { title, random });
    const { score = 0, rounds = 0 } = series?.previous ?? {};
    this.game = { turn: 0, status: "PLAYING", phase: 1, score, rounds: rounds + 1 };
  }

  get score() {
    return this.game.status === "WON" ? 4 - this.game.phase : 0;
  }

  pick() {
    return among(
      [
        ["songPass", {}],
        ["songGuess", { title: "zzzz" }],
        ["songGuess", { title: this.title }],
      ],
      this.random,
    );
  }

  apply([, { title }]) {
    const { game } = this;
    if (title === this.title) Object.assign(game, { status: "WON", score: game.score + 1 });
    else if (game.phase === 3) game.status = "LOST";
    else game.phase++;
  }
}
