import type { Client } from "./client.ts";
import { hasCode, messageOf } from "./errors.ts";
import { graphql, type ResultOf } from "./graphql.ts";
import { untilAnswered } from "./retry.ts";
import { pauseAfter, ROOM, type Room, type Snapshots } from "./room-snapshots.ts";
import { createStore, type Store } from "./store.ts";

export const OWN_ROOM = graphql(
  `fragment OwnRoom on Room { ...Room hosting removed myGame { round gameId } places: players { id mine } }`,
  ROOM,
);
export const LOAD_ROOM = graphql(`query LoadRoom($code: String!) { room(code: $code) { ...OwnRoom } }`, OWN_ROOM);
const JOIN = graphql(
  `mutation JoinRoom($code: String!, $playerName: String) {
    room: roomJoin(code: $code, playerName: $playerName) { ...OwnRoom } }`,
  OWN_ROOM,
);
const PLAY = graphql(`mutation PlayInRoom($code: String!) { roomPlay(code: $code) { round gameId } }`);

export type OwnRoom = ResultOf<typeof OWN_ROOM>;
export type RoomGame = ResultOf<typeof PLAY>["roomPlay"];

/** What a room is to this player. */
export interface Seat extends Pick<OwnRoom, "hosting" | "removed" | "myGame"> {
  /** Their `id` among the room's players. Null if they are not one. */
  readonly id: string | null;
}

export interface RoomState {
  /** Null until it has loaded, and when there is no such room. */
  readonly room: Room | null;
  readonly seat: Seat;
  /** There is no such room, or no longer. */
  readonly gone: boolean;
  /** The last read failed, so `room` may be out of date. */
  readonly offline: boolean;
  /** Why it could not be loaded, if it is not gone. */
  readonly failure: string | null;
}

const NO_SEAT: Seat = { id: null, hosting: false, removed: false, myGame: null };
const UNKNOWN: RoomState = { room: null, seat: NO_SEAT, gone: false, offline: false, failure: null };
/** For this long, a cached snapshot can be older than a reply that came straight from the server. */
const CACHED_MS = 1500;

/** A room being watched. It asks with the player's token only on loading, and when their row has left the table. */
export class LiveRoom {
  readonly state: Store<RoomState> = createStore(UNKNOWN);
  private watchers = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the reads begun and the replies seen, so that a read which has been overtaken is dropped. */
  private turn = 0;
  private changedAt = 0;
  private trustedFrom = 0;

  constructor(
    private readonly client: Client,
    readonly code: string,
    readonly snapshots: Snapshots,
    private readonly hidden: Store<boolean>,
  ) {}

  /** Keeps `state` up to date until the function that it returns is called. */
  watch(): () => void {
    this.watchers += 1;
    if (this.state.get().room) this.wake();
    else if (this.watchers === 1) void this.load();
    return () => {
      this.watchers -= 1;
      if (this.watchers === 0) clearTimeout(this.timer);
    };
  }

  /** Reads at once, and at the pace of a busy room from then on. */
  wake(): void {
    this.changedAt = Date.now();
    this.readIn(this.trustedFrom - Date.now());
  }

  /** Never rejects. */
  async load(): Promise<void> {
    try {
      this.see((await this.client.read(LOAD_ROOM, { code: this.code }, untilAnswered())).room);
    } catch (error) {
      this.change(hasCode(error, "NOT_FOUND") ? { ...UNKNOWN, gone: true } : { failure: messageOf(error) });
      this.readIn(pauseAfter(Number.POSITIVE_INFINITY));
    }
  }

  /** Safe to repeat. Without a name, the player goes by their session's. */
  async join(playerName: string | null): Promise<void> {
    this.see((await this.client.requestAsPlayer(JOIN, { code: this.code, playerName })).room);
  }

  /** The player's running game, else their next. A challenge needs no `join`. */
  async play(): Promise<RoomGame> {
    const { roomPlay: myGame } = await this.client.requestAsPlayer(PLAY, { code: this.code });
    if (this.state.get().seat.id === null) await this.load();
    else this.change({ seat: { ...this.state.get().seat, myGame } });
    return myGame;
  }

  /** Takes the room from the reply to any request with the player's token. */
  see({ hosting, removed, myGame, places, ...room }: OwnRoom): void {
    const id = places.find(({ mine }) => mine)?.id ?? null;
    this.turn += 1;
    this.trustedFrom = Date.now() + CACHED_MS;
    this.snapshots.forget();
    this.state.set({ ...UNKNOWN, room, seat: { id, hosting, removed, myGame } });
    this.wake();
  }

  /** For when the device plays as someone else. */
  reset(): void {
    if (this.watchers > 0) void this.load();
    else this.state.set(UNKNOWN);
  }

  private change(changes: Partial<RoomState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private readIn(ms: number): void {
    clearTimeout(this.timer);
    const isWanted = this.watchers > 0 && !this.hidden.get() && this.state.get().room && !this.client.retries.stopped;
    if (isWanted) this.timer = setTimeout(() => this.read(), Math.max(0, ms));
  }

  private async read(): Promise<void> {
    const turn = ++this.turn;
    const read = await this.snapshots.read();
    if (turn !== this.turn) return this.snapshots.forget();
    const { room, seat, offline } = this.state.get();
    if (read === "gone") return this.change({ ...UNKNOWN, gone: true });
    if (typeof read === "object") {
      if (seat.id !== null && !read.players.some(({ id }) => id === seat.id)) return this.load();
      this.changedAt = Date.now();
      this.change({ room: read, offline: false });
    } else if (offline !== (read === "unreachable")) this.change({ offline: !offline });
    // A room whose time is nearly up is about to change.
    const isEnding = Date.parse(room?.closesAt ?? "") - this.snapshots.now() < 20_000;
    this.readIn(pauseAfter(isEnding ? 0 : Date.now() - this.changedAt));
  }
}
