import type { LoadScreen, Routes } from "../shell/routes.ts";

const newRoom: LoadScreen = async () => (await import("./new/NewRoomScreen.tsx")).NewRoomScreen;
const room: LoadScreen = async () => (await import("./RoomScreen.tsx")).RoomScreen;

export const ROOM_ROUTES: Routes = {
  rooms: async () => (await import("./RoomsScreen.tsx")).RoomsScreen,
  "rooms/new": newRoom,
  "rooms/new/*": newRoom,
  "room/*": room,
  "challenge/*": room,
};

export function roomPath({ code, challenge }: { readonly code: string; readonly challenge: boolean }): string {
  return `${challenge ? "challenge" : "room"}/${code}`;
}
