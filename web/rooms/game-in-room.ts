export type GameInRoom = object;
