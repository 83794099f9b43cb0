import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { PLAY, untilShown } from "./user.ts";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

/** A real terminal with a shell in it, on a tmux server of its own. */
export function openTerminal({ home, env }, columns, rows) {
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, "tmux"), ...args], { env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "sh");
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  const press = (...keys) => tmux("send-keys", ...keys);
  function type(line) {
    press("-l", line);
    press("Enter");
  }
  return {
    screen,
    press,
    type,
    play: (args, variables = "") =>
      type(`clear; ${variables} ${[...PLAY, ...args].map((arg) => `'${arg}'`).join(" ")}`),
    sees: (wanted) => untilShown(screen, wanted),
    state: (format) => tmux("display-message", "-p", format).trim(),
    resize: (width, height) => tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    close: () => tmux("kill-server"),
  };
}
