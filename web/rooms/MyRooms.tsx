export function MyRooms(_: { readonly wordListId?: string }): null {
  return null;
}
