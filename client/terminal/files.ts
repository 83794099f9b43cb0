import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Storage } from "../storage.ts";

const [OWNER_ONLY_FOLDER, OWNER_ONLY_FILE] = [0o700, 0o600];
const EXTENSION = ".json";

function made(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY_FOLDER });
  return folder;
}

const { XDG_CONFIG_HOME, XDG_DATA_HOME, APPDATA, LOCALAPPDATA } = process.env;

/** Where games are kept when the terminal is its own server, so that they resume from any directory. */
export const usualDataFolder = (): string =>
  made(join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), ".local", "share"), "worderly"));

/** One folder for each server, which is named by its origin or by its data folder. */
export function configFolder(server: string): string {
  const readable = server
    .replace(/^https?:\/\//, "")
    .replace(/[^\w.]+/g, "-")
    .slice(-40)
    .replace(/^[-.]+/, "");
  const name = `${readable}-${createHash("sha256").update(server).digest("hex").slice(0, 12)}`;
  return made(join(XDG_CONFIG_HOME || APPDATA || join(homedir(), ".config"), "worderly", name));
}

/** A file a key, each replaced whole, so that two terminals need no lock and a crash leaves no half of one. */
export function folderStorage(folder: string): Storage {
  const pathOf = (key: string): string => join(folder, encodeURIComponent(key) + EXTENSION);
  return {
    get(key) {
      try {
        return JSON.parse(readFileSync(pathOf(key), "utf8"));
      } catch (error) {
        if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return null;
        throw error;
      }
    },
    set(key, value) {
      if (value === null) return rmSync(pathOf(key), { force: true });
      const draft = `${pathOf(key)}.${process.pid}`;
      writeFileSync(draft, JSON.stringify(value), { mode: OWNER_ONLY_FILE });
      renameSync(draft, pathOf(key));
    },
    keys: () =>
      readdirSync(folder)
        .filter((name) => name.endsWith(EXTENSION))
        .map((name) => decodeURIComponent(name.slice(0, -EXTENSION.length))),
  };
}
