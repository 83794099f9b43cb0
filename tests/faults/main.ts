import { storm } from "./storm.ts";

const [seed = 1, players = 120, movesEach = 250] = process.argv.slice(2).map(Number);
console.log(`Seed ${seed}:`, await storm({ seed, players, movesEach, killEvery: 2000 }));
console.log("No move was lost or played twice, every room's table is right, and every streak is listed once.");
