/** All that the dailies know of a game. */
export interface GameDaily {
  start(date: string): Promise<string>;
}
