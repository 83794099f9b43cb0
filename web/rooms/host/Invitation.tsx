import type { VNode } from "preact";
import type { Room } from "../../../client/room-snapshots.ts";
import { fullLink } from "../../state/location.ts";
import { LocalOnly, QrCode } from "../../ui/QrCode.tsx";
import { Share } from "../../ui/Share.tsx";
import { grouped, MOST_PLAYERS } from "../words.ts";

export function Invitation({ room: { code, locked, players } }: { room: Room }): VNode {
  const link = fullLink(`room/${code}`);
  const shut = locked ? "The room is locked." : players.length >= MOST_PLAYERS && "The room is full.";
  return (
    <section class="invitation panel" aria-label="How to join">
      <div class="invitation-text">
        {shut ? (
          <p>{shut} Nobody else can join.</p>
        ) : (
          <p>
            Go to <b>{location.host}</b> and enter
          </p>
        )}
        <p class={`room-code ${shut ? "muted" : ""}`}>{grouped(code)}</p>
        <Share label="Or send this link" text={link} />
        <LocalOnly />
      </div>
      <QrCode link={link} label="QR code of the room’s link" />
    </section>
  );
}
