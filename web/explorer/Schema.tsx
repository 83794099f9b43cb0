import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { graphql } from "../../client/graphql.ts";
import { client } from "../api/client.ts";
import { useLoad } from "../api/hooks.ts";
import { Failure, Panel } from "../ui/Panel.tsx";

interface TypeRef {
  readonly kind: string;
  readonly name: string | null;
  readonly ofType?: TypeRef | null;
}

interface Member {
  readonly name: string | null;
  readonly description: string | null;
  readonly type?: TypeRef;
  readonly defaultValue?: string | null;
  readonly args?: readonly Member[];
}

interface NamedType extends Member {
  readonly fields: readonly Member[] | null;
  readonly inputFields: readonly Member[] | null;
  readonly enumValues: readonly Member[] | null;
}

const REF = graphql(
  `fragment Ref on __Type { kind name ofType { kind name ofType { kind name ofType { kind name } } } }`,
);
const INPUT = graphql(`fragment Input on __InputValue { name description defaultValue type { ...Ref } }`, REF);
const INTROSPECTION = graphql(
  `query Documentation {
    __schema {
      description
      types {
        name description
        fields { name description type { ...Ref } args { ...Input } }
        inputFields { ...Input }
        enumValues { name description }
      }
    }
  }`,
  REF,
  INPUT,
);

function written({ kind, name, ofType }: TypeRef): string {
  if (!ofType) return name ?? "";
  return kind === "LIST" ? `[${written(ofType)}]` : `${written(ofType)}!`;
}

function Members({ of }: { of: readonly Member[] }): VNode {
  return (
    <ul class="members">
      {of.map(({ name, description, type, defaultValue, args }) => (
        <li key={name}>
          <code>
            <b>{name}</b>
            {type && `: ${written(type)}`}
            {defaultValue && ` = ${defaultValue}`}
          </code>{" "}
          <span class="muted">{description}</span>
          {args && args.length > 0 && <Members of={args} />}
        </li>
      ))}
    </ul>
  );
}

const membersOf = (type: NamedType): readonly Member[] => type.fields ?? type.inputFields ?? type.enumValues ?? [];

export function Schema(): VNode {
  const { data, failure } = useLoad(() => client.request(INTROSPECTION, {}, { token: null }));
  const [search, setSearch] = useState("");
  const matches = ({ name }: Member): boolean => (name ?? "").toLowerCase().includes(search.trim().toLowerCase());
  const types = (data?.__schema.types ?? [])
    .filter(({ name }) => !name?.startsWith("__"))
    .map((type) => ({ ...type, members: matches(type) ? membersOf(type) : membersOf(type).filter(matches) }))
    .filter(({ members }) => members.length > 0);
  return (
    <Panel title="The schema">
      <Failure message={failure} />
      {data?.__schema.description?.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
        </p>
      ))}
      {data && (
        <label class="labelled">
          Find a type or field
          <input class="field" type="search" onInput={(event) => setSearch(event.currentTarget.value)} />
        </label>
      )}
      <div>
        {types.map(({ name, description, members }) => (
          <details key={name} open={search.trim() !== ""}>
            <summary>
              <code>
                <b>{name}</b>
              </code>{" "}
              <span class="muted">{description}</span>
            </summary>
            <Members of={members} />
          </details>
        ))}
      </div>
    </Panel>
  );
}
