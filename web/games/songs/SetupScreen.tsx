import type { VNode } from "preact";
import { useLoad } from "../../api/hooks.ts";
import type { ScreenProps } from "../../shell/routes.ts";
import { go } from "../../state/location.ts";
import { useChoices } from "../../state/saved.ts";
import { Cards } from "../../ui/Cards.tsx";
import { HelpButton } from "../../ui/Help.tsx";
import { Page, Waiting } from "../../ui/Page.tsx";
import { SetupForm } from "../../ui/SetupForm.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { counted } from "../../ui/text.ts";
import { HELP } from "./help.ts";
import { loadPacks } from "./packs.ts";
import { type Latest, latestRound } from "./running.ts";
import { startRound } from "./tally.ts";

const HIGHEST_LEVEL = 15;
const ALL_PACKS = "";

function summaryOf(latest: Latest): string {
  if (!latest) return "Three guesses a song, with a new clue after each.";
  if (latest.status === "PLAYING") return "You have a song to name first.";
  return `Your score so far: ${latest.score} of ${latest.rounds}.`;
}

export function SetupScreen({ id: sharedId }: ScreenProps): VNode {
  const [choices, choose] = useChoices("songs.choices", { packId: ALL_PACKS, level: 10, hideTitleWords: false });
  const { data, failure } = useLoad((signal) =>
    Promise.all([loadPacks({ id: sharedId }, signal), latestRound(signal)]),
  );
  if (!data) return <Waiting title="Songs" failure={failure} />;

  const [packs, latest] = data;
  const everything = {
    id: ALL_PACKS,
    name: "All packs",
    songCount: packs.reduce((sum, pack) => sum + pack.songCount, 0),
  };
  const offered = packs.length > 1 ? [everything, ...packs] : packs;
  const packId = (offered.find(({ id }) => id === choices.packId) ?? offered[0] ?? everything).id;
  const cards = offered.map(({ id, name, songCount }) => ({ value: id, name, detail: counted(songCount, "song") }));
  const start = async (): Promise<void> => go(await startRound({ ...choices, packId: packId || null }));

  return (
    <Page title="Songs" tools={<HelpButton help={HELP} />}>
      <SetupForm
        summary={summaryOf(latest)}
        button={latest?.status === "PLAYING" ? "Continue" : "Start"}
        onStart={start}
      >
        <Cards legend="Pack" cards={cards} chosen={packId} onChoose={(value) => choose({ packId: value })} />
        <div class="panel stack">
          <Slider
            label="Level: words in the clue"
            value={choices.level}
            max={HIGHEST_LEVEL}
            onChange={(level) => choose({ level })}
          />
          <label class="switch">
            <input
              type="checkbox"
              checked={choices.hideTitleWords}
              onChange={(event) => choose({ hideTitleWords: event.currentTarget.checked })}
            />
            <span>
              <b>Hide the title’s words</b>{" "}
              <span class="small muted">Harder, since most songs repeat their title.</span>
            </span>
          </label>
        </div>
      </SetupForm>
    </Page>
  );
}
