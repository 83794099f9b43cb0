import type { FunctionComponent, VNode } from "preact";
import { useLoad } from "../api/hooks.ts";
import type { OccasionProps } from "./props.ts";

export type LoadPart = () => Promise<FunctionComponent<OccasionProps>>;

/** A mode's part of a game's screen. Solo play loads none of them. */
export function Lazy({ load, ...props }: OccasionProps & { readonly load: LoadPart | undefined }): VNode | null {
  const { data } = useLoad(async () => ({ Part: await load?.() }), props.occasion.kind);
  return data?.Part ? <data.Part {...props} /> : null;
}
