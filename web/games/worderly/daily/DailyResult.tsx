import type { VNode } from "preact";
import type { Game } from "../../../../client/games/worderly.ts";
import { fullLink, href } from "../../../state/location.ts";
import { Panel } from "../../../ui/Panel.tsx";
import { Share } from "../../../ui/Share.tsx";
import { counted } from "../../../ui/text.ts";
import { CALENDAR } from "../book-pictures.ts";
import { dayName, localDate, timeToNextBoard } from "./dates.ts";
import { useNow } from "./use-now.ts";

type Daily = NonNullable<Game["daily"]>;

function Comparison({ of: { others, won, worse, equal } }: { of: NonNullable<Daily["comparison"]> }): VNode {
  if (others === 0) return <p>You are the first to finish this board. Come back to see how the others do.</p>;
  const shares = { "Behind you": worse, "Level with you": equal, "Ahead of you": others - worse - equal };
  return (
    <>
      <p>
        {counted(others, "other player")} finished this board, and {won.toLocaleString("en")} won.
      </p>
      <ul class="comparison">
        {Object.entries(shares).map(([label, count]) => (
          <li key={label} style={{ "--share": count / others }}>
            {label} <i /> <b>{count}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function DailyResult({ daily: { date, comparison, shareText } }: { daily: Daily }): VNode {
  const now = useNow();
  const today = localDate(now);
  return (
    <Panel title={dayName(date)} picture={CALENDAR}>
      {comparison && <Comparison of={comparison} />}
      <Share label="Your result, without spoilers" rows={4} text={`${shareText}\n${fullLink(`daily/${date}`)}`} />
      <p>
        Next board in <b class="unbroken">{timeToNextBoard(now)}</b>.{" "}
        {date !== today && <a href={href(`daily/${today}`)}>Today’s board is ready</a>}
      </p>
    </Panel>
  );
}
