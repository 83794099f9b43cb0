import { Token } from "aws-cdk-lib";
import { Refusal } from "../../functions/engine/refusal.ts";
import type { WorderlyPlaceProps } from "./props.ts";

type Name = keyof WorderlyPlaceProps;

interface Rule {
  readonly type: "string" | "number" | "boolean";
  /** Completes "… must be". */
  readonly expected: string;
  accepts(value: unknown): boolean;
}

function text(pattern: RegExp, expected: string): Rule {
  return { type: "string", expected, accepts: (value) => Token.isUnresolved(value) || pattern.test(String(value)) };
}

function wholeNumber(most: number, unit: string): Rule {
  return {
    type: "number",
    expected: `a whole number of ${unit} from 1 to ${most}`,
    accepts: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most,
  };
}

const FLAG: Rule = { type: "boolean", expected: "true or false", accepts: () => true };

export const RULES: Readonly<Record<Name, Rule>> = {
  lexicon: text(/./, "the path of a file"),
  songs: text(/./, "the path of a folder"),
  domain: text(
    /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/,
    "a host name in lower case, such as play.example.org",
  ),
  certificateArn: text(
    /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/,
    "the ARN of an ACM certificate in us-east-1",
  ),
  alarmEmail: text(/^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>]+$/, "one email address"),
  monthlyBudget: wholeNumber(1_000_000, "US dollars"),
  // The default quota of the regions that have the smallest.
  throttle: wholeNumber(2500, "requests a second"),
  uploads: FLAG,
  throwaway: FLAG,
  existingTable: text(/^[\w.-]{3,255}$/, "the name of a DynamoDB table"),
};

const NEEDS: readonly (readonly [Name, Name, string])[] = [
  ["domain", "certificateArn", "a certificate for that name in us-east-1"],
  ["certificateArn", "domain", "the name that it is for"],
  ["monthlyBudget", "alarmEmail", "where its warnings go"],
];

export function refuse(message: string): never {
  throw new Refusal("BAD_USER_INPUT", "BAD_OPTION", message);
}

/** Stops the synth at what CloudFormation would refuse only minutes into a deployment, or not at all. */
export function checkProps(props: WorderlyPlaceProps): void {
  for (const [name, { type, expected, accepts }] of Object.entries(RULES)) {
    const value = props[name as Name];
    if (value === undefined || (typeof value === type && accepts(value))) continue;
    refuse(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
  }
  for (const [name, needed, what] of NEEDS) {
    if (props[name] !== undefined && props[needed] === undefined) refuse(`${name} needs ${needed}: ${what}.`);
  }
  if (props.throwaway && props.existingTable !== undefined) {
    refuse("throwaway cannot go with existingTable: the stack never deletes a table that it did not make.");
  }
}
