import type { Routes } from "../shell/routes.ts";

export const LIST_ROUTES: Routes = {
  lists: async () => (await import("./ListsScreen.tsx")).ListsScreen,
  "lists/words/*": async () => (await import("./UploadScreen.tsx")).WordListScreen,
  "lists/songs/*": async () => (await import("./UploadScreen.tsx")).SongPackScreen,
};
