import type { VNode } from "preact";
import type { Game } from "../../../client/games/worderly.ts";
import "./rank.css";

/** The rank's name, and a stair with a step for each rank. */
export function Rank({ of: { name, level, levels } }: { of: Game["rank"] }): VNode {
  return (
    <span class="worderly-rank">
      <b>{name}</b>{" "}
      <span role="img" aria-label={`Rank ${level} of ${levels}`} style={{ "--levels": levels }}>
        {Array.from({ length: levels }, (_, step) => (
          <i key={step} class={step < level ? "reached" : ""} style={`--step:${step + 1}`} />
        ))}
      </span>
    </span>
  );
}
