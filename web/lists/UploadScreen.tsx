import type { VNode } from "preact";
import type { UploadKind } from "../../client/generated/types.ts";
import { graphql, type ResultOf } from "../../client/graphql.ts";
import { read } from "../api/client.ts";
import { useLoad } from "../api/hooks.ts";
import { Sprite } from "../art/Sprite.tsx";
import { QUILL } from "../art/tokens.ts";
import { GAMES } from "../games/index.ts";
import type { ScreenProps } from "../shell/routes.ts";
import { fullLink, href } from "../state/location.ts";
import { Page, Waiting } from "../ui/Page.tsx";
import { Figures, Panel } from "../ui/Panel.tsx";
import { Share } from "../ui/Share.tsx";
import { counted } from "../ui/text.ts";
import { KINDS } from "./kinds.ts";

const REPORT = graphql(`fragment Report on ReadReport { used skipped { reason count examples } }`);
const WORD_LIST = graphql(
  `query SharedWordList($id: ID!) {
    upload: wordList(id: $id) { name report { ...Report } size: wordCount difficulties }
  }`,
  REPORT,
);
const SONG_PACK = graphql(
  `query SharedSongPack($id: ID!) { upload: songPack(id: $id) { name report { ...Report } size: songCount } }`,
  REPORT,
);

type Shared = ResultOf<typeof SONG_PACK>["upload"] & Partial<ResultOf<typeof WORD_LIST>["upload"]>;

function Report({ report, unit }: { report: ResultOf<typeof REPORT>; unit: string }): VNode {
  const skipped = report.skipped.reduce((sum, { count }) => sum + count, 0);
  return (
    <Panel title="What was understood">
      <Figures of={{ [`${unit}s used`]: report.used, [`${unit}s skipped`]: skipped }} />
      {report.skipped.map(({ reason, count, examples }) => (
        <p key={reason}>
          <b>{counted(count, unit)}:</b> {reason}
          <span class="examples">
            {examples
              .filter((example) => example.trim())
              .map((example) => (
                <code key={example}>{example}</code>
              ))}
          </span>
        </p>
      ))}
      <p class="small muted">
        Only you see this. <a href={href("lists")}>All your lists</a>
      </p>
    </Panel>
  );
}

function UploadScreen({ kind, id = "" }: ScreenProps & { kind: UploadKind }): VNode {
  const { data, failure } = useLoad((signal) =>
    read<{ upload: Shared }, { id: string }>(kind === "SONG_PACK" ? SONG_PACK : WORD_LIST, { id }, signal),
  );
  if (!data) return <Waiting title="Shared list" failure={failure} />;
  const { name, size, difficulties, report } = data.upload;
  const { unit, reportUnit, path } = KINDS[kind];
  return (
    <Page title="Shared list">
      <Panel title={name} picture={QUILL}>
        <p class="muted">{counted(size, unit)} to play with.</p>
        {GAMES.filter(({ plays }) => plays?.kind === kind).map((game) => (
          <div key={game.id} class="list-game">
            <Sprite of={game.picture} />
            {game.plays?.needsBook && difficulties?.length === 0 ? (
              <p class="small muted">{game.name} needs more words that share their letters: this list fills no book.</p>
            ) : (
              <a class="button primary" href={href(`${game.path}/list/${id}`)}>
                Play {game.name}
              </a>
            )}
          </div>
        ))}
        <Share label="Link for other players" text={fullLink(`${path}/${id}`)} />
      </Panel>
      {report && <Report report={report} unit={reportUnit} />}
    </Page>
  );
}

export const WordListScreen = ({ id }: ScreenProps): VNode => <UploadScreen kind="WORD_LIST" id={id} />;
export const SongPackScreen = ({ id }: ScreenProps): VNode => <UploadScreen kind="SONG_PACK" id={id} />;
