export function nameOf({ playerName }: { readonly playerName: string | null }): string {
  return playerName ?? "an unnamed player";
}
