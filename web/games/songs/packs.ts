import { graphql } from "../../../client/graphql.ts";
import { read } from "../../api/client.ts";
import { unlessGone } from "../../lists/shared.ts";
import type { SavedSummary } from "./tally.ts";

const ONE = graphql(`query PackTitles($id: ID!) { songPack(id: $id) { name suggestions } }`);
const ALL = graphql(`query AllTitles { songPacks { suggestions } }`);

interface Titles {
  readonly pack: SavedSummary["pack"];
  readonly titles: readonly string[];
}

/** The titles to suggest for one pack, or for all of the host's. Null for a pack that is gone. */
export async function loadTitles(id: string | null, signal: AbortSignal): Promise<Titles | null> {
  if (id === null) {
    const { songPacks } = await read(ALL, {}, signal);
    return { pack: null, titles: songPacks.flatMap(({ suggestions }) => suggestions ?? []) };
  }
  const found = (await unlessGone(read(ONE, { id }, signal)))?.songPack;
  return found ? { pack: { id, name: found.name }, titles: found.suggestions ?? [] } : null;
}
