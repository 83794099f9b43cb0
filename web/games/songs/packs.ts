import { graphql, type ResultOf } from "../../../client/graphql.ts";
import { read } from "../../api/client.ts";

const PACK = graphql(`fragment Pack on SongPack { id name songCount titles @include(if: $withTitles) }`);
const ONE = graphql(`query Pack($id: ID!, $withTitles: Boolean!) { songPack(id: $id) { ...Pack } }`, PACK);
const ALL = graphql(`query Packs($withTitles: Boolean!) { songPacks { ...Pack } }`, PACK);

/** One pack, or all of the host's. */
export async function loadPacks(
  { id, withTitles = false }: { id: string | null | undefined; withTitles?: boolean },
  signal: AbortSignal,
): Promise<readonly ResultOf<typeof PACK>[]> {
  if (id) return [(await read(ONE, { id, withTitles }, signal)).songPack];
  return (await read(ALL, { withTitles }, signal)).songPacks;
}
