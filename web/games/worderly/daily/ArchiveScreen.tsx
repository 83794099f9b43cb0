import type { VNode } from "preact";
import { useLoad } from "../../../api/hooks.ts";
import { ICONS } from "../../../art/icons.ts";
import { Sprite } from "../../../art/Sprite.tsx";
import { href } from "../../../state/location.ts";
import { Page, Waiting } from "../../../ui/Page.tsx";
import { Panel } from "../../../ui/Panel.tsx";
import { CALENDAR } from "../book-pictures.ts";
import { loadAttempts } from "./attempts.ts";
import { ARCHIVE_DAYS, dayName, playableDates, timeToNextBoard } from "./dates.ts";
import { useNow } from "./use-now.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const STATES = {
  WON: { icon: ICONS.tick, name: "won" },
  LOST: { icon: ICONS.close, name: "lost" },
  PLAYING: { icon: ICONS.play, name: "started" },
};

export function ArchiveScreen(): VNode {
  const now = useNow();
  const { data: attempts, failure } = useLoad(loadAttempts);
  if (!attempts) return <Waiting title="Daily boards" failure={failure} />;
  const dates = playableDates(now);
  return (
    <Page title="Daily boards">
      <Panel title={`The last ${ARCHIVE_DAYS} days`} picture={CALENDAR}>
        <div class="calendar small muted" aria-hidden="true">
          {WEEKDAYS.map((day) => (
            <span key={day}>{day}</span>
          ))}
        </div>
        <ol class="calendar">
          {dates.map((date, index) => {
            const status = attempts.get(date);
            const state = status && STATES[status];
            return (
              <li key={date} style={{ gridColumn: String(new Date(date).getUTCDay() || 7) }}>
                <a
                  class={`day framed ${state?.name ?? ""}`}
                  href={href(`daily/${date}`)}
                  aria-current={index === dates.length - 1 ? "date" : undefined}
                  aria-label={`${dayName(date, { day: "numeric", month: "short" })}, ${state?.name ?? "not played"}`}
                >
                  <b>{dayName(date, { day: "numeric" })}</b>{" "}
                  {state ? <Sprite of={state.icon} /> : <small>{dayName(date, { month: "short" })}</small>}
                </a>
              </li>
            );
          })}
        </ol>
        <p class="row small muted">
          {Object.values(STATES).map(({ icon, name }) => (
            <span key={name} class="calendar-key">
              <Sprite of={icon} />
              {name}
            </span>
          ))}
        </p>
        <p>
          You get one attempt at each, and a missed day is not a loss. Next board in{" "}
          <b class="unbroken">{timeToNextBoard(now)}</b>.
        </p>
      </Panel>
    </Page>
  );
}
