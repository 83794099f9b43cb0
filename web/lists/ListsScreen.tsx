import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { graphql, type ResultOf } from "../../client/graphql.ts";
import { client, read, readSession } from "../api/client.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { QUILL } from "../art/tokens.ts";
import { href } from "../state/location.ts";
import { announce } from "../state/messages.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/IconButton.tsx";
import { Page, Waiting } from "../ui/Page.tsx";
import { Failure, Panel } from "../ui/Panel.tsx";
import { counted } from "../ui/text.ts";
import { KINDS } from "./kinds.ts";
import { UploadForm } from "./UploadForm.tsx";
import "./lists.css";

const POLICY = graphql(
  `query UploadPolicy { uploadPolicy { enabled maxBytes maxWords maxSongs maxPerSession maxBytesPerSession } }`,
);
const UPLOADS = graphql(`query Uploads { session { uploads { id kind name size } } }`);

type Upload = ResultOf<typeof UPLOADS>["session"]["uploads"][number];

function Uploads({ uploads, onRemoved }: { uploads: readonly Upload[]; onRemoved: () => void }): VNode {
  const [doomed, setDoomed] = useState<Upload | null>(null);
  const { run, failure } = useAction();
  const remove = async ({ id, kind, name }: Upload): Promise<void> => {
    await client.request(KINDS[kind].remove, { id });
    announce(`${name} is deleted.`);
    onRemoved();
  };
  return (
    <>
      <ul class="item-list">
        {uploads.map((upload) => (
          <li key={upload.id}>
            <a href={href(`${KINDS[upload.kind].path}/${upload.id}`)}>{upload.name}</a>
            <small class="muted">{counted(upload.size, KINDS[upload.kind].unit)}</small>
            <IconButton icon="close" label={`Delete ${upload.name}`} onClick={() => setDoomed(upload)} />
          </li>
        ))}
      </ul>
      <Failure message={failure} />
      {doomed && (
        <Confirm
          title="Delete this list?"
          yes="Delete"
          no="Keep it"
          onYes={() => run(() => remove(doomed))}
          onClose={() => setDoomed(null)}
        >
          The link to “{doomed.name}” will stop working for everyone.
        </Confirm>
      )}
    </>
  );
}

export function ListsScreen(): VNode {
  const [removals, setRemovals] = useState(0);
  const { data, failure } = useLoad(
    (signal) => Promise.all([read(POLICY, {}, signal), readSession(UPLOADS, signal)]),
    removals,
  );
  if (!data) return <Waiting title="Your own lists" failure={failure} />;
  const [{ uploadPolicy: policy }, session] = data;
  const uploads = session?.uploads ?? [];
  return (
    <Page title="Your own lists" layout="wide">
      <div class="columns">
        <Panel title="Make a list" picture={QUILL}>
          {policy.enabled ? <UploadForm policy={policy} /> : <p>The host has switched uploads off.</p>}
        </Panel>
        <Panel title={`Your lists (${uploads.length} of ${policy.maxPerSession})`}>
          <p class="muted">
            This week’s spelling words, or your band’s songs: each list gets a link that lets anyone play with it. It is
            listed nowhere, and players cannot read it.
          </p>
          {uploads.length > 0 && <Uploads uploads={uploads} onRemoved={() => setRemovals(removals + 1)} />}
        </Panel>
      </div>
    </Page>
  );
}
