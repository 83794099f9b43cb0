import type { GameDaily } from "../../daily/game-daily.ts";

export declare const daily: GameDaily;
