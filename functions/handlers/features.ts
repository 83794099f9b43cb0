import { definitions } from "../definitions/index.ts";
import { crossword } from "../games/crossword/index.ts";
import { hangman } from "../games/hangman/index.ts";
import { songs } from "../games/songs/index.ts";
import { worderly } from "../games/worderly/index.ts";
import { dailies } from "../modes/daily/index.ts";
import { rooms } from "../modes/rooms/index.ts";
import type { Feature, GameFeature } from "../play/feature.ts";
import { sessions } from "../play/index.ts";
import { site } from "../play/site.ts";
import { uploads } from "../uploads/index.ts";

export const GAMES: readonly GameFeature[] = [worderly, hangman, songs, crossword];

export const FEATURES: readonly Feature[] = [site, sessions, ...GAMES, dailies, rooms, uploads, definitions];
