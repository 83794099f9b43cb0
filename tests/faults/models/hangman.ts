import { among } from "./cells.ts";

export class HangmanModel {
  static game = "HANGMAN";
  static start = "hangmanStart";
  static daily = "hangmanDaily";
  static read = "hangmanGame";
  static current = "hangman";
  static selection = "id turn status answer guesses chances score hints";
  static moveField = "game";
  static choose = () => ({});

  constructor({ secret }, random, series) {
    Object.assign(this, { secret, random });
    const score = series?.previous?.status === "WON" ? series.previous.score : 0;
    this.game = {
      turn: 0,
      status: "PLAYING",
      answer: "*".repeat(secret.length),
      guesses: [],
      chances: 6,
      score,
      hints: 0,
    };
  }

  get score() {
    return this.game.status === "WON" ? 10 + this.game.chances : 0;
  }

  pick() {
    if (this.random(20) === 0 && this.game.hints === 0 && this.game.chances > 1) return ["hangmanHint", {}];
    return [
      "hangmanGuess",
      { letter: among(this.random(2) ? this.secret : "abcdefghijklmnopqrstuvwxyz", this.random) },
    ];
  }

  apply([field, { letter }]) {
    const { game, secret } = this;
    if (field === "hangmanHint") return Object.assign(game, { hints: 1, chances: game.chances - 1 });
    if (game.guesses.includes(letter)) return;
    game.guesses.push(letter);
    if (secret.includes(letter)) game.score += game.chances + 1;
    else game.chances--;
    game.answer = secret.replace(/./g, (each) => (game.guesses.includes(each) ? each : "*"));
    if (game.answer === secret) game.status = "WON";
    if (game.chances === 0) game.status = "LOST";
  }
}
