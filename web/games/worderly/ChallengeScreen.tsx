import type { VNode } from "preact";
import { RESULT, WIZARD } from "../../../client/games/worderly.ts";
import { graphql } from "../../../client/graphql.ts";
import { read, startOrResume } from "../../api/client.ts";
import { useAction, useLoad } from "../../api/hooks.ts";
import { Sprite } from "../../art/Sprite.tsx";
import { WIZARD_PICTURES } from "../../art/wizards.ts";
import type { ScreenProps } from "../../shell/routes.ts";
import { go } from "../../state/location.ts";
import { HelpButton } from "../../ui/Help.tsx";
import { Page, Waiting } from "../../ui/Page.tsx";
import { Failure, Figures } from "../../ui/Panel.tsx";
import { BOOK_PICTURES } from "./book-pictures.ts";
import { HELP } from "./help.ts";
import { RULE_NAMES } from "./names.ts";
import { figuresOf } from "./result/figures.ts";
import { gamePath } from "./running.ts";

const INVITATION = graphql(
  `query Invitation($code: String!) {
    challenge(code: $code) { playerName rules difficulty { id name } wizard { ...Wizard } result { ...WorderlyResult } }
  }`,
  WIZARD,
  RESULT,
);
const ACCEPT = graphql(`mutation AcceptChallenge($code: String!) { game: worderlyChallenge(code: $code) { id } }`);

export function ChallengeScreen({ id: code = "" }: ScreenProps): VNode {
  const { data, failure } = useLoad((signal) => read(INVITATION, { code }, signal));
  const accepting = useAction();
  if (!data) return <Waiting title="Challenge" failure={failure} />;
  const { playerName, rules, difficulty, wizard, result } = data.challenge;
  const accept = async (): Promise<void> => go(gamePath(await startOrResume(ACCEPT, { code })));
  return (
    <Page title="Challenge" tools={<HelpButton help={HELP} />}>
      <section class="panel stack centred">
        <div class="row showpiece">
          {wizard && <Sprite of={WIZARD_PICTURES[wizard.id]} />}
          <Sprite of={BOOK_PICTURES[difficulty.id]} />
        </div>
        <h2>{playerName ?? "A fellow wizard"} challenges you</h2>
        <p>
          {difficulty.name} · {wizard?.name ?? "Classic"} · {RULE_NAMES[rules]} rules
        </p>
        <p class="muted">
          They {result.status === "WON" ? "won" : "lost"} with this result. Can you do better on the same board?
        </p>
        <Figures of={figuresOf(result)} />
        <Failure message={accepting.failure} />
        <button type="button" class="button primary" aria-busy={accepting.busy} onClick={() => accepting.run(accept)}>
          Accept the challenge
        </button>
        <p class="small muted">You get one attempt. It leaves your streak alone.</p>
      </section>
    </Page>
  );
}
