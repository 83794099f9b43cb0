import { graphql } from "../../client/graphql.ts";

export interface TypeRef {
  readonly kind: string;
  readonly name: string | null;
  readonly ofType?: TypeRef | null;
}

export interface Member {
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
export const INTROSPECTION = graphql(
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

interface Found extends Member {
  readonly members: readonly Member[];
}

/** The types, each with its members that fit a search. A type's exact name finds that type alone. */
export function found(types: readonly NamedType[], search: string): Found[] {
  const fits = ({ name, args = [] }: Member): boolean =>
    (name ?? "").toLowerCase().includes(search.toLowerCase()) || args.some(fits);
  const exact = types.find(({ name }) => name === search);
  return (exact ? [exact] : types)
    .filter(({ name }) => !name?.startsWith("__"))
    .map((type) => {
      const members = type.fields ?? type.inputFields ?? type.enumValues ?? [];
      return { ...type, members: fits(type) ? members : members.filter(fits) };
    })
    .filter(({ members }) => members.length > 0);
}
