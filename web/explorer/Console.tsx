import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { textOf } from "../../client/graphql.ts";
import { post } from "../../client/transport.ts";
import { client } from "../api/client.ts";
import { useAction } from "../api/hooks.ts";
import { submitting } from "../ui/input.ts";
import { Failure } from "../ui/Panel.tsx";
import { Share } from "../ui/Share.tsx";
import { curlCommand, type Example, type GameInPlay, gameIn, tokenIn, type Variables, withGame } from "./example.ts";
import { CREATE_SESSION, GROUPS } from "./groups.ts";

interface Draft {
  readonly group: string;
  readonly name: string;
  readonly query: string;
  readonly variables: string;
}

const pretty = (value: unknown): string => JSON.stringify(value, null, 2);

function parsed(text: string): Variables | null {
  try {
    const value = JSON.parse(text.trim() || "{}");
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

function draftOf(
  group: string,
  { name, query: operation, variables = {} }: Example,
  game?: Partial<GameInPlay>,
): Draft {
  const query = textOf(operation);
  return { group, name, query, variables: pretty(withGame(query, variables, game)) };
}

export function Console(): VNode {
  const [draft, setDraft] = useState(() =>
    draftOf(GROUPS[0]?.name ?? "", GROUPS[0]?.examples[0] ?? { name: "", query: CREATE_SESSION }),
  );
  // A session of its own, so that no experiment costs the player a streak.
  const [token, setToken] = useState<string | null>(null);
  const [games, setGames] = useState<Readonly<Record<string, Partial<GameInPlay>>>>({});
  const [reply, setReply] = useState("Run the example to see its reply. A session is made for you.");
  const { run, busy, failure } = useAction();
  const variables = parsed(draft.variables);

  const execute = async (): Promise<void> => {
    if (!variables) throw new Error("The variables must be a JSON object.");
    const bearer = token ?? (await client.request(CREATE_SESSION, {}, { token: null })).sessionCreate.token;
    setToken(bearer);
    const response = await post({ url: location.origin }, draft.query, variables, bearer);
    const text = await response.text();
    const body = parsed(text);
    setReply(`HTTP ${response.status}\n${body ? pretty(body) : text}`);
    setToken(tokenIn(body) ?? bearer);
    const game = gameIn(body);
    if (!game) return;
    setGames({ ...games, [draft.group]: game });
    setDraft((now) => (now === draft ? { ...now, variables: pretty(withGame(now.query, variables, game)) } : now));
  };
  const editor = (label: string, part: "query" | "variables", rows: number): VNode => (
    <label class="labelled">
      {label}
      <textarea
        class="field"
        rows={rows}
        spellcheck={false}
        autocapitalize="off"
        value={draft[part]}
        onInput={(event) => setDraft({ ...draft, [part]: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run(execute)}
      />
    </label>
  );

  return (
    <div class="console">
      <nav class="examples-menu stack" aria-label="Examples">
        {GROUPS.map(({ name: group, examples }) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {examples.map((example) => (
              <button
                key={example.name}
                type="button"
                aria-pressed={group === draft.group && example.name === draft.name}
                onClick={() => setDraft(draftOf(group, example, games[group]))}
              >
                {example.name}
              </button>
            ))}
          </fieldset>
        ))}
      </nav>
      <form class="stack" onSubmit={submitting(() => run(execute))}>
        {editor("Query", "query", 10)}
        {editor("Variables", "variables", 5)}
        <button type="submit" class="button primary" aria-busy={busy}>
          Run
        </button>
        <Failure message={failure} />
      </form>
      <div class="stack">
        <label class="labelled">
          Reply
          <textarea class="field" rows={24} readOnly value={reply} />
        </label>
        <p class="spoken-only" role="status">
          {busy ? "Running." : reply.split("\n", 1)}
        </p>
      </div>
      <div class="curl">
        <Share
          label="The same call with curl"
          rows={5}
          text={curlCommand(`${location.origin}/graphql`, draft.query, variables ?? {}, token)}
        />
      </div>
    </div>
  );
}
