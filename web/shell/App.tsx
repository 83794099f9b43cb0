import type { VNode } from "preact";
import { DAILY_ROUTES } from "../daily/routes.ts";
import { GAMES } from "../games/index.ts";
import { LIST_ROUTES } from "../lists/routes.ts";
import { ROOM_ROUTES } from "../rooms/routes.ts";
import { currentPath } from "../state/location.ts";
import { useStore } from "../state/store.ts";
import { Waiting } from "../ui/Page.tsx";
import { Home } from "./Home.tsx";
import { LazyScreen } from "./LazyScreen.tsx";
import { Announcer, Notices } from "./Notices.tsx";
import { matchRoute, type Routes } from "./routes.ts";

const ROUTES: Routes = {
  record: async () => (await import("../player/RecordScreen.tsx")).RecordScreen,
  join: async () => (await import("../player/JoinScreen.tsx")).JoinScreen,
  ...Object.fromEntries(GAMES.flatMap((game) => Object.entries(game.routes))),
  ...LIST_ROUTES,
  ...DAILY_ROUTES,
  ...ROOM_ROUTES,
};

function screenAt(path: string): VNode {
  if (path === "") return <Home />;
  const route = matchRoute(ROUTES, path);
  return route ? <LazyScreen key={path} {...route} /> : <Waiting title="Not found" failure="There is no such page." />;
}

export function App(): VNode {
  return (
    <>
      {screenAt(useStore(currentPath))}
      <aside aria-label="Messages">
        <Notices />
        <Announcer />
      </aside>
    </>
  );
}
