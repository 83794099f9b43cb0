import type { ReadReport } from "../content/report.ts";
import { fingerprint, randomId } from "../engine/ids.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Player } from "../play/context.ts";
import { updateProfile } from "../play/records.ts";
import { unlessDeleted } from "../players/account.ts";
import { countByAddress } from "../players/allowance.ts";
import { parseTitle } from "../players/names.ts";
import { type Caller, LIFETIME_MS, type WithSession } from "../players/player.ts";
import { loadProfile } from "../players/profile.ts";
import { LOST_RACE, untilSaved } from "../storage/retry.ts";
import { reserve } from "./allowance.ts";
import { requireSmall } from "./limits.ts";
import {
  banKey,
  eraseUpload,
  findHead,
  type Head,
  ID_LENGTH,
  partKeys,
  refuseMissing,
  type StoredHead,
  saveUpload,
  type UploadKind,
  versionOf,
} from "./stored.ts";
import { changeIndex, readIndex, requireRoom } from "./upload-index.ts";

/** The head is read at every start, so it keeps fewer than a preview shows. */
const KEPT_DOUBTFUL_ROWS = 50;

export interface Reading {
  readonly contents: readonly unknown[];
  readonly report: ReadReport;
  readonly books: readonly string[];
}

export interface Submission {
  readonly name: string;
  readonly language: string | null;
  /** All the text that was sent. */
  readonly texts: readonly string[];
  /** The costly part, left until every limit has been checked. */
  read(version: string): Promise<Reading>;
}

function refuseBanned(): never {
  throw new Refusal("BAD_USER_INPUT", "REMOVED_BY_HOST", "The host of this site has removed this upload.");
}

/** Stores a new upload, or a new edition of the one that it replaces. Says false if another request wrote its head first. */
async function store(
  player: Player,
  kind: UploadKind,
  id: string,
  submission: Submission,
  replaced: StoredHead | null,
): Promise<boolean> {
  const { name, language, texts } = submission;
  const { entries } = await readIndex(player);
  const sent = requireSmall(texts);
  const bytes = texts.length > 0 ? sent : (entries.find((entry) => entry.id === id)?.bytes ?? 0);
  requireRoom(entries, id, bytes);
  const charge = await reserve(player, fingerprint(texts, 12), sent);
  const edition = replaced ? randomId(8) : undefined;
  const { contents, report, books } = await submission.read(versionOf({ id, edition }));
  await charge();
  await updateProfile(player);

  const described = { id, kind, name, size: contents.length };
  const doubts = report.doubts.map((doubt) => ({ ...doubt, rows: doubt.rows.slice(0, KEPT_DOUBTFUL_ROWS) }));
  const terms = { expiresAt: player.now + LIFETIME_MS, revision: replaced?.revision ?? null };
  const { head, saved } = await saveUpload(
    player,
    { ...described, language, edition, books, report: { ...report, doubts } },
    contents,
    terms,
  );
  if (replaced) await player.store.remove(partKeys(saved ? replaced : head));
  if (replaced && !saved) return false;
  try {
    await changeIndex(player, (current) => {
      // An edit has been checked, and must not cost the owner the list.
      if (!replaced) requireRoom(current, id, bytes);
      return [{ ...described, bytes, expiresAt: terms.expiresAt }, ...current.filter((entry) => entry.id !== id)];
    });
  } catch (error) {
    if (error instanceof Refusal && error.code === "LIMIT_EXCEEDED") await eraseUpload(player.store, head);
    throw error;
  }
  // A removal that ran meanwhile could not see these writes.
  const [ban, current] = await Promise.all([
    player.store.get(banKey(id)),
    findHead(player.store, id),
    loadProfile(player),
  ]);
  if (!ban && current) return true;
  await removeUpload(player, head);
  return ban ? refuseBanned() : refuseMissing(kind);
}

/** Gives the upload's id. Sending the same again gives the same id and stores nothing more. */
export async function createUpload(player: Player, kind: UploadKind, typed: Submission): Promise<string> {
  requireSmall(typed.texts);
  const submission = { ...typed, name: await parseTitle(typed.name) };
  await loadProfile(player);
  await countByAddress(player, "uploads");
  // The token is in it, so nobody else can work the id out.
  let id = fingerprint(
    [player.token, kind, submission.name, typed.texts, ...(typed.language ? [typed.language] : [])],
    ID_LENGTH,
  );
  // An upload that has been edited is no longer this one.
  while ((await findHead(player.store.unmetered, id))?.edition) id = fingerprint([player.token, id], ID_LENGTH);
  if (await player.store.get(banKey(id))) refuseBanned();
  const isListed = (await readIndex(player)).entries.some((entry) => entry.id === id);
  if (!isListed || !(await findHead(player.store, id)))
    await unlessDeleted(player, () => store(player, kind, id, submission, null));
  return id;
}

/** Keeps the id. Games that have started have their own copy of their puzzle, and go on. */
export async function updateUpload(
  player: Player,
  kind: UploadKind,
  id: string,
  change: (head: Head) => Submission,
): Promise<void> {
  await loadProfile(player);
  await countByAddress(player, "uploads");
  await untilSaved(async () => {
    const head = await findHead(player.store, id);
    if (head?.owner !== player.pk || head.kind !== kind) return refuseMissing(kind);
    const typed = change(head);
    const name = typed.name === head.name ? head.name : await parseTitle(typed.name);
    return (await unlessDeleted(player, () => store(player, kind, id, { ...typed, name }, head))) || LOST_RACE;
  });
}

async function removeUpload(caller: Caller, head: Head): Promise<void> {
  await eraseUpload(caller.store, head);
  await changeIndex({ ...caller, pk: head.owner }, (entries) => entries.filter(({ id }) => id !== head.id));
}

export async function banUpload(host: Caller, head: Head): Promise<void> {
  await host.store.put({ ...banKey(head.id), body: null, expiresAt: null });
  await removeUpload(host, head);
}

export async function removeOwnUpload(player: WithSession, kind: UploadKind, id: string): Promise<true> {
  await loadProfile(player);
  const head = await findHead(player.store, id);
  if (head && (head.owner !== player.pk || head.kind !== kind)) refuseMissing(kind);
  if (head) await eraseUpload(player.store, head);
  // Also with no head, which finishes a removal that was cut short.
  if ((await readIndex(player)).entries.some((entry) => entry.id === id)) {
    await changeIndex(player, (entries) => entries.filter((entry) => entry.id !== id));
  }
  return true;
}
