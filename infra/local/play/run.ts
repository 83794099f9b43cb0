import { openFront, visitServer } from "../../../client/terminal/main.ts";
import { plain } from "../../../client/terminal/text.ts";
import { isProblem } from "../../../client/terminal/visit.ts";
import { onStopSignal } from "../stop-signal.ts";
import { UserError } from "../user-error.ts";
import { readPlayFlags } from "./flags.ts";
import { ownServer } from "./own-server.ts";

async function run(args: string[]): Promise<void> {
  const { wish, plain: isPlain, server: flags } = readPlayFlags(args);
  const stopped = new Promise<void>(onStopSignal);
  let print = (line: string): void => console.error(plain(line));
  const own = wish.url ? undefined : await ownServer(flags, (line) => print(line));
  const front = openFront(isPlain);
  print = (line) => front.say(line);
  try {
    await Promise.race([visitServer(front, own ?? { url: wish.url ?? "" }, wish), front.ended, stopped]);
  } finally {
    front.close();
    await own?.close();
  }
}

export async function runTerminal(args: string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    throw isProblem(error) ? new UserError(plain(error.message)) : error;
  } finally {
    // A move may still be trying to reach the server. It is stored, and goes next time.
    setImmediate(() => process.stdout.write("", () => process.exit())).unref();
  }
}
