import { measureFirstScreen } from "../browser/first-screen.ts";
import { DESKTOP, openSite, PHONE } from "../browser/site.ts";
import type { Visitor } from "../browser/visitor.ts";
import { ms, printTable } from "./figures.ts";

const GUESSES = 15;
const CPU_SLOWDOWN = 4;
/** On loopback a reply overtakes the frame that empties the guess box, and would be charged for it. */
const LATENCY_MS = 150;

/**
 * Times each move from its reply reaching the page's script until the main thread has finished the frame that
 * shows it: a message posted from an animation frame runs after that frame's style, layout and paint.
 */
const STOPWATCH = `{
  window.drawTimes = [];
  let repliedAt = 0;
  const realFetch = window.fetch;
  window.fetch = async (...call) => {
    const response = await realFetch(...call);
    await new Promise((resolve) => setTimeout(resolve, ${LATENCY_MS}));
    repliedAt = performance.now();
    return response;
  };
  new MutationObserver(() => {
    const since = repliedAt;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.drawTimes.push(performance.now() - since);
      port2.postMessage(null);
    });
  }).observe(document.querySelector(".origin"), { childList: true });
}`;

async function medianDrawMs(player: Visitor, book: string): Promise<number> {
  const { page } = player;
  const words = await player.start("worderly", book, "Forgiving");
  // Half of the words are found first, since cells with letters cost more to draw.
  const guess = "mutation ($id: ID!, $word: String!) { worderlyGuess(gameId: $id, word: $word) { outcome } }";
  for (const word of words.filter((_, index) => index % 2 === 1))
    await player.api(guess, { id: player.gameId(), word });
  await page.reload();
  await player.guessBox.focus();
  await page.evaluate(STOPWATCH);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  for (const word of words.filter((_, index) => index % 2 === 0).slice(0, GUESSES)) {
    // At a person's pace, so that drawing the typed word is not counted as drawing the reply.
    await page.keyboard.insertText(word);
    await page.waitForTimeout(150);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(600);
  }
  const times = await page.evaluate<number[]>("window.drawTimes");
  await page.close();
  if (times.length === 0) throw new Error("No guess was drawn.");
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

export async function siteSpeed() {
  const site = await openSite();
  try {
    const animated = (device: typeof DESKTOP) => site.visitor({ ...device, reducedMotion: "no-preference" });
    const { scriptGzipBytes, firstScreenBytes, layoutShift } = await measureFirstScreen(await animated(PHONE));
    await site.dismissVisitors();
    const draw = async (device: typeof DESKTOP, book = "The Great Bibliotheca") =>
      ms(await medianDrawMs(await animated(device), book));
    const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;
    printTable("The site", [
      ["What", "Measured", "Budget"],
      ["Script for the first screen, gzipped", kilobytes(scriptGzipBytes), "45 KB"],
      ["The whole first screen", kilobytes(firstScreenBytes), "150 KB"],
      ["Layout shift", layoutShift, 0],
      ["Drawing a guess on the largest board, 360×740", await draw(PHONE), "50 ms"],
      ["The same at 1440×900", await draw(DESKTOP), "50 ms"],
      ["Baseline: the smallest board, 1440×900", await draw(DESKTOP, "Simple Scroll"), ""],
    ]);
  } finally {
    await site.close();
  }
}
