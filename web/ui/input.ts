import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** On a touch screen, focusing a text box would cover the game with the system keyboard. */
export function hasMouse(): boolean {
  return matchMedia("(pointer: fine)").matches;
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    const update = (): void => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** Hears the keys that are meant for the page: not browser shortcuts, nor typing in a box or a dialog. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      // Windows reports AltGr, which types letters such as ł, as Ctrl with Alt.
      const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea");
      if (!shortcut && !typing && !document.querySelector("dialog[open]")) latest.current(event);
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** Gives a way to ask whether the player has moved the focus with Tab since last using a pointer. */
export function useTabbing(): () => boolean {
  const tabbing = useRef(true);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const note = (event: Event): void => {
      if (!(event instanceof KeyboardEvent) || event.key === "Tab") tabbing.current = event.type === "keydown";
    };
    for (const name of ["keydown", "pointerdown"]) document.addEventListener(name, note, listening);
    return () => listening.abort();
  }, []);
  return () => tabbing.current;
}

/** As `onMouseDown`, leaves the focus where it is, so that Enter still sends the guess after a click. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function submitting(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}
