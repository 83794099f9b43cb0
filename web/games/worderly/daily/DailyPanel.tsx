import type { VNode } from "preact";
import { openGames } from "../../../api/client.ts";
import { useLoad } from "../../../api/hooks.ts";
import { ICONS } from "../../../art/icons.ts";
import { Sprite } from "../../../art/Sprite.tsx";
import { href } from "../../../state/location.ts";
import { useStore } from "../../../state/store.ts";
import { Panel } from "../../../ui/Panel.tsx";
import { CALENDAR } from "../book-pictures.ts";
import { lastAttempts, loadAttempts } from "./attempts.ts";
import { dayName, localDate } from "./dates.ts";
import { useNow } from "./use-now.ts";
import "./daily.css";

const INVITATIONS = { PLAYING: "Continue today’s", WON: "See your result", LOST: "See your result" };

export function DailyPanel(): VNode {
  const today = localDate(useNow());
  useLoad(loadAttempts);
  useStore(openGames.changes);
  const status = lastAttempts().get(today);
  return (
    <Panel title="Daily board" picture={CALENDAR}>
      <div class="today">
        <p class="today-date">{dayName(today)}</p>
        <p class="muted">One scroll, the same for everyone. Rare words are a bonus.</p>
        <a key={status} class="button primary" href={href(`daily/${today}`)}>
          <Sprite of={ICONS.play} />
          {status ? INVITATIONS[status] : "Play today’s"}
        </a>
      </div>
      <p class="small muted">
        Missed one? <a href={href("daily")}>Play the last 30 days</a>
      </p>
    </Panel>
  );
}
