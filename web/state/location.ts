import { createStore } from "../../client/store.ts";

/** The address after `#/`. */
export const currentPath = createStore("");

/** The address before that one, since the page was loaded. */
export const previousPath = createStore("");

export function syncPath(): void {
  previousPath.set(currentPath.get());
  currentPath.set(location.hash.replace(/^#\/?/, ""));
}

export function href(path: string): string {
  return `#/${path}`;
}

/** A link to pass on to someone else. */
export function fullLink(path: string): string {
  return `${location.origin}${location.pathname}${href(path)}`;
}

export function go(path: string): void {
  location.hash = href(path);
}

/** Goes somewhere without leaving the present address in the history. */
export function replaceWith(path: string): void {
  history.replaceState(null, "", href(path));
  syncPath();
}
