const SOON_MS = 300;
const NEAR_PIXELS = 30;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("a, button") : null;

function isSecondHalf(first: MouseEvent, pressed: Element, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  if (second.timeStamp - first.timeStamp > SOON_MS || distance > NEAR_PIXELS) return false;
  const replaced = controlOf(document.elementFromPoint(first.clientX, first.clientY)) !== pressed;
  return replaced || (controlOf(second.target) === pressed && !pressed.hasAttribute("data-repeats"));
}

/**
 * A double tap on a button or a link is one tap, whatever has taken its place by the second. Quick taps on
 * neighbouring keys all count, and so do those on a button marked `data-repeats`, such as Backspace.
 */
export function ignoreDoubleTaps(): void {
  let last: { tap: MouseEvent; pressed: Element } | null = null;
  let ignoring = false;
  const early = { capture: true, passive: false };
  const ignore = (event: Event): void => {
    if (!ignoring) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const remember = (tap: MouseEvent): void => {
    const pressed = controlOf(tap.target);
    last = pressed && tap.detail > 0 ? { tap, pressed } : null;
  };
  const judge = (event: PointerEvent): void => {
    const first = last?.tap;
    ignoring = last !== null && isSecondHalf(last.tap, last.pressed, event);
    // A screen reader's click comes with no pointer before it, so the verdict must not outlast the tap.
    if (ignoring) setTimeout(() => last?.tap === first && forget(), 2 * SOON_MS);
  };
  const forget = (): void => {
    last = null;
    ignoring = false;
  };
  addEventListener("pointerdown", judge, early);
  for (const name of ["pointerdown", "touchstart", "mousedown", "click"]) addEventListener(name, ignore, early);
  addEventListener("click", remember, early);
  for (const name of ["keydown", "input"]) addEventListener(name, forget, early);
}
