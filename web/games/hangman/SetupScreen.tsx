import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../api/hooks.ts";
import type { ScreenProps } from "../../shell/routes.ts";
import { go } from "../../state/location.ts";
import { HelpButton } from "../../ui/Help.tsx";
import { Page, Waiting } from "../../ui/Page.tsx";
import { SetupForm } from "../../ui/SetupForm.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { Gallows } from "./Gallows.tsx";
import { HELP } from "./help.ts";
import { latestGame } from "./running.ts";
import { MOST_CHANCES, startGame } from "./start.ts";

const USUAL_CHANCES = 6;

export function SetupScreen({ id: wordListId }: ScreenProps): VNode {
  const { data: latest, failure } = useLoad(latestGame);
  const [chosen, choose] = useState<number>();
  if (latest === undefined) return <Waiting title="Hangman" failure={failure} />;
  const chances = chosen ?? latest?.startingChances ?? USUAL_CHANCES;
  const abandons = latest?.status === "PLAYING" && latest.turn > 0;
  const source = wordListId ? "A word from the shared list." : "A word from the library.";
  const start = async (): Promise<void> => go(await startGame(chances, wordListId));
  return (
    <Page title="Hangman" tools={<HelpButton help={HELP} />}>
      <SetupForm
        summary={abandons ? "This ends your running word, and resets your score." : source}
        button="Start"
        onStart={start}
      >
        <Gallows misses={chances} chances={chances} />
        <div class="panel stack">
          <Slider label="Chances" value={chances} max={MOST_CHANCES} onChange={choose} />
          <p class="muted">How many wrong letters it takes to finish the straw dummy. Six is the tradition.</p>
        </div>
      </SetupForm>
    </Page>
  );
}
