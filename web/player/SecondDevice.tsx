import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CRYSTAL_BALL } from "../art/tokens.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Panel } from "../ui/Panel.tsx";
import { LocalOnly, QrCode } from "../ui/QrCode.tsx";
import { Share } from "../ui/Share.tsx";
import { handoverLink } from "./handover.ts";

export function SecondDevice({ token }: { token: string }): VNode {
  const [shown, setShown] = useState(false);
  return (
    <Panel title="Second device" picture={CRYSTAL_BALL}>
      <p>Carry your games, days in a row, lists and rooms to another phone or computer. Both stay in step.</p>
      <button type="button" class="button" onClick={() => setShown(true)}>
        Show link and QR code
      </button>
      {shown && (
        <Dialog title="Scan on the other device" onClose={() => setShown(false)}>
          <QrCode link={handoverLink(token)} label="QR code of the link below" />
          <Share label="Your private link" text={handoverLink(token)} />
          <p class="small muted">Whoever has this link plays as you, so keep it to yourself.</p>
          <LocalOnly />
        </Dialog>
      )}
    </Panel>
  );
}
