import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { cell, firstColumn, paste, SMALL_PHONE, saved } from "./list-owner.ts";
import { eventually, textOf, useSite } from "./use-site.ts";

const site = useSite();
const ENTRIES = "query ($id: ID!) { wordList(id: $id) { name language wordCount entries(first: 9) { word hint } } }";
const file = (name, text, encoding?) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

test("a teacher mends a pasted list on a phone, loses nothing to a reload, and edits it under the same link", async () => {
  const teacher = await site.visitor(SMALL_PHONE);
  const { page } = teacher;
  await paste(teacher, "Words", "Los animales\nniño - child\naraña - spider\ngato - cat\ngato - cat\npero - dog");
  await textOf(page.locator(".account summary")).toBe("6 items read: 4 words and 2 skipped");
  expect(await page.getByLabel("Language").inputValue()).toBe("es");
  await cell(teacher, "Word 4").fill("perro");
  await teacher.button("Add a word").click();
  await page.keyboard.type("Gato\nkitten");
  await page.getByLabel("Name of the list").fill("Week 3");
  await page.reload();

  await teacher.button("Save the list").click();
  await page.getByText("This word is in the list already.").waitFor();
  expect(await firstColumn(teacher)).toEqual(["Gato", "niño", "araña", "gato", "perro"]);
  await audit(teacher, "fault");
  await cell(teacher, "Word 5").fill("gatito");
  await teacher.button("Remove niño").click();
  await teacher.button("Undo").click();
  await teacher.button("Remove araña").click();
  const id = await saved(teacher);
  await textOf(page.locator(".list-game")).toBe("Play Crossword\nPlay Hangman");
  await audit(teacher, "list");

  await teacher.link("Edit the list").click();
  await teacher.button("Swap columns").click();
  await page.getByLabel("Language").selectOption("en");
  await page.goBack();
  await page.getByText("not saved yet").waitFor();
  await teacher.link("Edit the list").click();
  expect(await saved(teacher, "Save changes")).toBe(id);
  const { entries, ...list } = (await teacher.api(ENTRIES, { id })).wordList;
  expect(list).toEqual({ name: "Week 3", language: "en", wordCount: 4 });
  expect(entries.map(({ word, hint }) => `${word}=${hint}`).join()).toBe("child=niño,cat=gato,dog=perro,kitten=gatito");

  const pupil = await site.visitor();
  await pupil.open(`lists/edit/words/${id}`);
  await textOf(pupil.page.getByRole("alert")).toContain("Only the person who made this list");
  await teacher.open("lists");
  await teacher.button("Delete Week 3").click();
  await teacher.button("Delete").click();
  await teacher.heading(/^Your lists \(0 of/).waitFor();
  for (const path of ["lists/words", "lists/edit/words", "hangman/list"]) {
    await pupil.open(`${path}/${id}`);
    await textOf(pupil.page.getByRole("alert")).toContain("may have been deleted");
  }
});

test("files of one name are both read, a document is to be pasted, and a grid can be all words", async () => {
  const teacher = await site.visitor();
  const { page } = teacher;
  await teacher.open("lists");
  await page.getByLabel(/Drop files/).setInputFiles([file("words.csv", "word,hint\ncat,a pet")]);
  await page
    .getByLabel(/Drop files/)
    .setInputFiles([
      file("words.csv", "word,hint\ndog,it barks"),
      file("a.rtf", "{\\rtf1"),
      file("b.txt", "é", "latin1"),
    ]);
  await textOf(page.getByRole("alert")).toMatch(/a\.rtf is not plain text.*paste the text.*\nb\.txt is not UTF-8/);
  await teacher.button("Check the list").click();
  await eventually(() => firstColumn(teacher)).toEqual(["cat", "dog"]);
  await teacher.button("Every cell is a word").click();
  await eventually(() => firstColumn(teacher)).toContain("a pet");
  await teacher.button("Undo").click();
  await teacher.heading("2 words").waitFor();

  await teacher.button("Paste more").click();
  await page.getByLabel(/^Paste/).fill("red green blue");
  await teacher.button("Add them").click();
  await teacher.dialog.getByRole("button", { name: "Every cell is a word" }).press("Enter");
  await teacher.heading("5 words").waitFor();
  await audit(teacher, "desktop-editor");
});

test("100,000 words are searched, mended and stored", async () => {
  const teacher = await site.visitor();
  const wordAt = (index) => `${index}`.padStart(9, "0").replace(/\d/g, (digit) => "abcdefghij"[digit]);
  const words = Array.from({ length: 100_000 }, (_, index) => wordAt(index));
  await teacher.open("lists");
  await teacher.page.getByLabel(/Drop files/).setInputFiles([file("big.txt", words.join("\n"))]);
  await teacher.button("Check the list").click();
  await teacher.heading("100,000 words").waitFor();
  await teacher.page.getByRole("searchbox").fill(words[76_543]);
  await cell(teacher, "Word 76544").fill("mended");
  await teacher.page.reload();
  const id = await saved(teacher);
  const query = "query ($id: ID!) { wordList(id: $id) { name wordCount entries(first: 1, offset: 76543) { word } } }";
  expect((await teacher.api(query, { id })).wordList).toEqual({
    name: "big",
    wordCount: 100_000,
    entries: [{ word: "mended" }],
  });
});

test("a doubtful song comes first and is swapped at a tap, and a struck word is in no clue", async () => {
  const band = await site.visitor(SMALL_PHONE);
  const { page } = band;
  await band.open("lists");
  await page.getByRole("radio", { name: "Songs" }).check();
  await page.getByLabel(/^Paste/).fill("Lantern\n-------\nglow glow glow moth moth night");
  await page.getByLabel(/Drop files/).setInputFiles([file("The Spoons - Kettle.lrc", "[00:01.00]steam steam whistle")]);
  await band.button("Check the list").click();
  await band.heading("2 songs, 1 to check").waitFor();
  await band.button(/^Swap The Spoons/).click();
  await band.heading("2 songs").waitFor();
  expect(await firstColumn(band)).toEqual(["Kettle", "Lantern"]);
  await band.button(/^Strike glow/).click();
  await audit(band, "songs-editor");
  const id = await saved(band);
  const { text } = (await band.api("query ($id: ID!) { songPack(id: $id) { text } }", { id })).songPack;
  expect(text.split("\n").slice(1, 3)).toEqual([
    "Lantern\t\t\t\tmoth:2 night:1",
    "Kettle\tThe Spoons\t\t\tsteam:2 whistle:1",
  ]);
});

test("the sample is a crossword two taps later", async () => {
  const teacher = await site.visitor(SMALL_PHONE);
  await teacher.open("lists/sample");
  await teacher.button("Save and play").click();
  await teacher.button("Start").click();
  await teacher.page.waitForURL(/crossword\/game\//);
  expect(await teacher.answers()).toContain("telescope");
});
