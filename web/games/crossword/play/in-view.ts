import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Scrolls a window to the cursor, and to as much of its word as fits, also when a keyboard shrinks the window. */
export function useCursorInView(frame: RefObject<HTMLElement | null>, cursor: string): void {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const word = [...element.querySelectorAll(".in-word")];
      for (const square of [word.at(-1), word[0], element.querySelector("[aria-selected=true]")])
        square?.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [cursor]);
}

/** Safari's keyboard covers the page instead of shrinking it, so this tells the style sheet what is left to see. */
export function useVisibleArea(): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const update = (): void => {
      // A page that was pinched larger keeps its size.
      const view = visualViewport && visualViewport.scale < 1.01 ? visualViewport : null;
      style.setProperty("--visible-top", view && `${view.offsetTop}px`);
      style.setProperty("--visible-height", view && `${view.height}px`);
    };
    const listening = new AbortController();
    for (const name of ["resize", "scroll"]) visualViewport?.addEventListener(name, update, listening);
    update();
    return () => listening.abort();
  }, []);
}
