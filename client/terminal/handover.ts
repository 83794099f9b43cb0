import { hasCode } from "../errors.ts";
import { graphql } from "../graphql.ts";
import { Problem } from "./front.ts";
import type { Visit } from "./visit.ts";

const PLAYER = graphql(`query TerminalPlayer { session { playerName } }`);

const nameOf = ({ playerName }: { readonly playerName: string | null }): string =>
  playerName ?? "a player with no name";

/** Takes the session of the site's second-device link. */
export async function takeSession({ client, front, site }: Visit, token: string): Promise<void> {
  if (token === client.token) return;
  const { session: offered } = await client.request(PLAYER, {}, { token }).catch((error) => {
    throw hasCode(error, "UNAUTHENTICATED") ? new Problem("That link’s session has expired or was deleted.") : error;
  });
  const present = (await client.readOwn(PLAYER, {}))?.session;
  if (present) {
    const lines = [
      `This terminal plays as ${nameOf(present)}. The link would make it play as ${nameOf(offered)}.`,
      "The present session’s games and streaks will be out of reach, unless another device has them.",
    ];
    const options = [
      { value: false, label: "Keep it" },
      { value: true, label: "Replace it" },
    ];
    // A script that gives the link means it.
    if (!(await front.choose({ title: "Replace this session?", lines }, options, !front.hasMenus))) return;
  }
  client.switchSession(token, (key) => key.endsWith(".choices"));
  front.say(`You play as ${nameOf(offered)}. From now on, --url ${site} is enough.`);
}
