import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { checkValue, fromText, refuse, refuseMisspelling } from "../options/check.ts";
import { type Option, optionsOf } from "../options/definition.ts";
import type { ServerOptions } from "./server.ts";

const kebab = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A switch is on unless its flag is given. */
const FLAGS = optionsOf("local").map(([name, option]) => ({
  name,
  option,
  flag: (option.type === "boolean" ? "no-" : "") + kebab(name),
}));

export const FLAG_HELP = FLAGS.map(({ flag, option: { help = [] } }) => {
  const [argument, text] = help;
  return `  ${`--${flag} ${argument}`.padEnd(25)}${text}`;
}).join("\n");

/** npm runs a script in the project's root, but a path means what it meant where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

function refuseUnknown(typed: string): never {
  const [onAws] = optionsOf("aws").find(([name, { only }]) => only && `--${kebab(name)}` === kebab(typed)) ?? [];
  if (onAws) refuse(`${typed} is for AWS only: npx cdk deploy -c ${onAws}=…`);
  refuseMisspelling(
    typed,
    FLAGS.map(({ flag }) => `--${flag}`),
  );
  refuse(`There is no option ${typed}. --help lists them.`);
}

function flagValue(flag: string, option: Option, given: unknown): unknown {
  if (option.type === "boolean") return false;
  if ([given].flat().includes("")) refuse(`--${flag} needs a value.`);
  if (option.type === "path") return typedPath(given as string);
  if (option.type === "paths") return (given as string[]).map(typedPath);
  const value = fromText(option, given);
  checkValue(`--${flag}`, option, value);
  return value;
}

/** The options that the flags give, and no others. */
export function readFlags(args: string[]): Partial<ServerOptions> {
  const options = Object.fromEntries(
    FLAGS.map(({ flag, option: { type } }) => [
      flag,
      { type: type === "boolean" ? "boolean" : "string", multiple: type === "paths" } as const,
    ]),
  );
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option" && !Object.hasOwn(options, token.name)) refuseUnknown(token.rawName);
  }
  const { values } = parseArgs({ args, options });
  const given = FLAGS.filter(({ flag }) => flag in values);
  return Object.fromEntries(given.map(({ name, flag, option }) => [name, flagValue(flag, option, values[flag])]));
}
