import { requireBetween } from "../../engine/refusal.ts";
import type { QueryMyRoomsArgs, Room as RoomView } from "../../generated/types.ts";
import type { Context, Player } from "../../play/context.ts";
import type { Feature } from "../../play/feature.ts";
import type { View } from "../../play/view.ts";
import { groupsOf } from "../../players/groups.ts";
import { parsePlayerName } from "../../players/names.ts";
import { playerOf } from "../../players/player.ts";
import { loadProfile } from "../../players/profile.ts";
import { createRoom } from "./create.ts";
import { closeRoom, deleteRoom, playAgain, removePlayer, startRoom, updateRoom } from "./hosting.ts";
import { isRemoved } from "./members.ts";
import { join, playNext } from "./playing.ts";
import { findRoom, loadRoom, type Room } from "./room.ts";
import { roomViewOf } from "./view.ts";

const MAX_LISTED = 30;
const MAX_SEARCHED = 300;

async function roomsOf(player: Player, { hosting, wordListId = null, first }: QueryMyRoomsArgs): Promise<Room[]> {
  requireBetween("first", first, 1, MAX_LISTED);
  await loadProfile(player);
  const groups = await groupsOf(player, hosting ? "host" : "guest", wordListId === null ? first : MAX_SEARCHED);
  const wanted = groups.filter(({ tag }) => wordListId === null || tag === wordListId).slice(0, first);
  const context = { ...player, store: player.store.unmetered };
  const rooms = await Promise.all(wanted.map(({ name }) => findRoom(context, name.slice(name.indexOf("#") + 1))));
  return rooms.flatMap((room) => (room && (hosting || !isRemoved(room, player.pk)) ? room : []));
}

async function viewAfter(context: Context, action: (player: Player) => Promise<Room>): Promise<View<RoomView>> {
  return roomViewOf(context, await action(playerOf(context)));
}

export const rooms: Feature = {
  resolvers: {
    Query: {
      room: async (_, { code }, context) => roomViewOf(context, await loadRoom(context, code)),
      myRooms: async (_, args, context) =>
        (await roomsOf(playerOf(context), args)).map((room) => roomViewOf(context, room)),
    },
    Mutation: {
      roomCreate: (_, { input }, context) => viewAfter(context, (player) => createRoom(player, input)),
      roomJoin: (_, { code, playerName }, context) =>
        viewAfter(context, async (player) => {
          const name = typeof playerName === "string" ? await parsePlayerName(playerName) : null;
          const room = await loadRoom(player, code);
          await join(player, room, name);
          return room;
        }),
      roomPlay: async (_, { code }, context) => playNext(playerOf(context), await loadRoom(context, code)),
      roomStart: (_, { code }, context) => viewAfter(context, (player) => startRoom(player, code)),
      roomUpdate: (_, args, context) => viewAfter(context, (player) => updateRoom(player, args)),
      roomRemovePlayer: (_, { code, playerId }, context) =>
        viewAfter(context, (player) => removePlayer(player, code, playerId)),
      roomClose: (_, { code }, context) => viewAfter(context, (player) => closeRoom(player, code)),
      roomPlayAgain: (_, { code }, context) => viewAfter(context, (player) => playAgain(player, code)),
      roomDelete: (_, { code }, context) => deleteRoom(playerOf(context), code),
    },
  },
  routes: [
    { field: "myRooms", method: "GET", path: "/session/rooms" },
    { field: "roomCreate", method: "POST", path: "/rooms", status: 201 },
    { field: "room", method: "GET", path: "/rooms/{code}", token: "optional", with: ["Room.report"] },
    { field: "room", method: "GET", path: "/rooms/{code}/live", token: "optional", sharedAs: "roomLive" },
    { field: "roomJoin", method: "POST", path: "/rooms/{code}/players" },
    { field: "roomPlay", method: "POST", path: "/rooms/{code}/play" },
    { field: "roomStart", method: "POST", path: "/rooms/{code}/start" },
    { field: "roomUpdate", method: "PATCH", path: "/rooms/{code}" },
    { field: "roomRemovePlayer", method: "DELETE", path: "/rooms/{code}/players/{playerId}" },
    { field: "roomClose", method: "POST", path: "/rooms/{code}/close" },
    { field: "roomPlayAgain", method: "POST", path: "/rooms/{code}/again" },
    { field: "roomDelete", method: "DELETE", path: "/rooms/{code}", status: 204 },
  ],
};
