import type { VNode } from "preact";
import { href } from "../../state/location.ts";
import { readSaved } from "../../state/saved.ts";
import { Page, Waiting } from "../../ui/Page.tsx";
import { Figures } from "../../ui/Panel.tsx";
import { Verdict } from "../../ui/Verdict.tsx";
import { LYRE } from "./pictures.ts";
import type { SavedSummary } from "./tally.ts";

export function SummaryScreen(): VNode {
  const summary = readSaved<SavedSummary>("songs.summary");
  if (!summary)
    return (
      <Waiting
        title="Songs"
        failure="You have not finished a game of Songs here."
        wayOut={{ path: "songs", label: "Play Songs" }}
      />
    );
  return (
    <Page title="Songs">
      <Verdict won={summary.score > 0} title={summary.message} picture={LYRE}>
        {summary.pack && <b dir="auto">{summary.pack.name}</b>}
        <Figures of={{ "Songs named": summary.score, "Songs played": summary.rounds }} />
        <a class="button primary" href={href(summary.pack ? `songs/list/${summary.pack.id}` : "songs")}>
          Play again
        </a>
        <a href={href("")}>Back to the games</a>
      </Verdict>
    </Page>
  );
}
