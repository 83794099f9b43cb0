import type { Context } from "../../play/context.ts";
import { parseProfile, profileKey } from "../../players/profile.ts";
import type { Member } from "./members.ts";

/** What each player is called in the room. Of two called Sam, the later is "Sam (2)". */
export async function namesOf({ store }: Context, members: readonly Member[]): Promise<Map<Member, string>> {
  const unnamed = members.filter(({ name }) => name === null);
  const profiles = await store.getMany(unnamed.map(({ owner }) => profileKey(owner)));
  const taken = new Set<string>();
  const names = members.map((member): [Member, string] => {
    const profile = profiles[unnamed.indexOf(member)];
    const wanted = member.name ?? (profile && parseProfile(profile).profile.name) ?? "Player";
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted} (${count})`;
    taken.add(name.toLowerCase());
    return [member, name];
  });
  return new Map(names);
}
