import type { Visitor } from "./visitor.ts";

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Pastes a text and opens the editor on it. */
export async function paste(owner: Visitor, kind: "Words" | "Songs", text: string) {
  await owner.open("lists");
  await owner.page.getByRole("radio", { name: kind }).check();
  await owner.page.getByLabel(/^Paste/).fill(text);
  await owner.button("Check the list").click();
}

/** Saves what the editor holds, and gives the list's id. */
export async function saved(owner: Visitor, button = "Save the list") {
  await owner.button(button).click();
  await owner.heading("Your list").waitFor();
  return owner.gameId();
}

export const cell = ({ page }: Visitor, name: string) => page.getByRole("textbox", { name, exact: true });

/** The first column, in the order shown. */
export const firstColumn = ({ page }: Visitor) =>
  page.locator("input.cell-field").evaluateAll((boxes) => boxes.map((box) => box.value));
