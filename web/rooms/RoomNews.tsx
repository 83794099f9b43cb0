export function RoomNews(): null {
  return null;
}
