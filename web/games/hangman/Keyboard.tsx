import type { VNode } from "preact";
import type { Game, Move } from "../../../client/games/hangman.ts";
import { ICONS } from "../../art/icons.ts";
import { Sprite } from "../../art/Sprite.tsx";
import { keepFocus, usePageKeys } from "../../ui/input.ts";

interface Props {
  readonly game: Game;
  readonly waiting: readonly Move[];
  readonly onGuess: (move: Move) => void;
}

const MARKS = { hit: ICONS.tick, miss: ICONS.close };

/** A letter in capitals, unless that would make two of it, as with ß. */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

export function Keyboard({ game, waiting, onGuess }: Props): VNode {
  usePageKeys(({ key, repeat }) => {
    if (!repeat && /^\p{L}$/u.test(key)) onGuess({ letter: key.toLowerCase() });
  });
  return (
    <fieldset class="keyboard" aria-label="Letters">
      {game.alphabet.map((letter) => {
        const state = game.misses.includes(letter) ? "miss" : game.guesses.includes(letter) ? "hit" : null;
        return (
          <button
            key={letter}
            type="button"
            class={`key framed ${state ?? ""}`}
            aria-label={state ? `${capital(letter)}, ${state}` : undefined}
            aria-busy={waiting.some((move) => move !== "hint" && move.letter === letter)}
            onMouseDown={keepFocus}
            onClick={() => onGuess({ letter })}
          >
            {capital(letter)}
            {state && <Sprite of={MARKS[state]} />}
          </button>
        );
      })}
    </fieldset>
  );
}
