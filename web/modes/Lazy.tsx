import type { FunctionComponent, VNode } from "preact";
import { useLoad } from "../api/hooks.ts";
import { Failure } from "../ui/Panel.tsx";
import type { OccasionProps } from "./props.ts";

export type LoadPart = () => Promise<FunctionComponent<OccasionProps>>;

interface Props extends OccasionProps {
  readonly load: LoadPart;
  /** Keeps the part's place until it has loaded. */
  readonly standIn?: VNode;
}

/** A mode's part of a game's screen, loaded when it is first shown. */
export function Lazy({ load, standIn, ...props }: Props): VNode | null {
  const { data, failure } = useLoad(async () => ({ Part: await load() }), props.occasion.kind);
  if (failure) return <Failure message="Part of this screen could not be loaded. Reload to see it." />;
  return data ? <data.Part {...props} /> : (standIn ?? null);
}
