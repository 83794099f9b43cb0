import { mkdirSync, writeFileSync } from "node:fs";
import { openSite, PHONE } from "./site.ts";
import { lettersOutside, type Visitor } from "./visitor.ts";
import { startWith } from "./worderly-player.ts";

const FOLDER = "docs/screenshots";
const LAPTOP = { viewport: { width: 1280, height: 800 } };

async function halfPlayed(player: Visitor, ...cards: string[]) {
  const words = await startWith(player, ...cards);
  await player.find(words.filter((_, index) => index % 3 === 0));
  await player.guessBox.fill(words[1].slice(0, 3));
  return player.page.screenshot();
}

async function hangman(player: Visitor) {
  const [word] = await player.start("hangman");
  await player.page.keyboard.type([word[0], word[2], word[3], ...lettersOutside(word).slice(-4)].join(""));
  await player.page.getByRole("img", { name: "2 chances left" }).waitFor();
  return player.page.screenshot();
}

async function songs(player: Visitor) {
  await player.start("songs", "Christmas");
  await player.button("Pass").click();
  await player.page.locator(".chart").waitFor();
  return player.page.screenshot();
}

const site = await openSite();
try {
  mkdirSync(FOLDER, { recursive: true });
  const newcomer = await site.visitor(LAPTOP);
  await newcomer.open();
  await newcomer.heading("Today").waitFor();
  await newcomer.page.screenshot({ path: `${FOLDER}/home.png`, clip: { x: 0, y: 0, width: 1280, height: 780 } });

  const night = await site.visitor({ ...LAPTOP, colorScheme: "dark" });
  writeFileSync(`${FOLDER}/worderly.png`, await halfPlayed(night, "Spellbook", "Fyaspella"));

  const phones = [
    await halfPlayed(await site.visitor(PHONE), "Streambinder"),
    await hangman(await site.visitor({ ...PHONE, colorScheme: "dark" })),
    await songs(await site.visitor(PHONE)),
  ];
  const { page } = await site.visitor({ viewport: { width: 1200, height: 800 } });
  const images = phones.map(
    (png) => `<img style="border-radius:16px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await page.setContent(`<body style="display:flex;gap:30px;margin:30px;background:#8571c9">${images.join("")}`);
  await page.screenshot({ path: `${FOLDER}/phones.png` });
} finally {
  await site.close();
}
