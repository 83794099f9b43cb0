import { fromText, refuse } from "../options/check.ts";
import { optionsOf } from "../options/definition.ts";
import { refuseMisspeltKeys } from "./check-props.ts";
import type { WorderlyPlaceProps } from "./props.ts";

export interface StackOptions extends WorderlyPlaceProps {
  readonly stackName: string;
}

type Context = Readonly<Record<string, unknown>>;

export function optionsFrom(context: Context): StackOptions {
  refuseMisspeltKeys(context);
  const props: WorderlyPlaceProps = Object.fromEntries(
    optionsOf("aws").map(([name, option]) => [name, fromText(option, context[name])]),
  );
  // Under a name of its own, a throwaway stack cannot take the real one's table with it.
  const { stackName = props.throwaway ? "WorderlyThrowaway" : "Worderly" } = context;
  if (typeof stackName !== "string" || !/^[A-Za-z][A-Za-z\d-]{0,127}$/.test(stackName)) {
    refuse(`stackName must be a letter and up to 127 letters, digits or hyphens, not ${JSON.stringify(stackName)}.`);
  }
  return { ...props, stackName };
}
