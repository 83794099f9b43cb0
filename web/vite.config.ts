import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The packages whose code or fonts end up in the built site. */
const SHIPPED = ["preact", "uqr", "workbox-core", "@fontsource/jersey-10", "@fontsource/atkinson-hyperlegible-next"];

const PAGES_OWN = /\.html|web.(main\.tsx|explorer.)/;

function licenceNotices(): Plugin {
  return {
    name: "licence-notices",
    generateBundle(): void {
      const notices = SHIPPED.map((name) => `${name}\n\n${readFileSync(here(`../node_modules/${name}/LICENSE`))}`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join(`\n${"-".repeat(80)}\n\n`) });
    },
  };
}

/** Writes sw.js, which keeps every screen for offline use. shell/releases.ts says when a new one takes over. */
function serviceWorker(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ["*.{html,svg,txt}", "assets/*"],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      importScripts: ["sw-routes.js"],
      inlineWorkboxRuntime: true,
      // A host who renames the site replaces the name here too, which makes installed copies fetch the pages again.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) =>
            file.url.endsWith(".html") ? { ...file, revision: `${file.revision} Worderly Place` } : file,
          ),
        }),
      ],
    },
  });
}

export default defineConfig({
  root: here("."),
  appType: "mpa",
  plugins: [licenceNotices(), serviceWorker()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: here("../dist/site"),
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // Screens load on use, but they share class names, and one style sheet is small.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: here("index.html"), explorer: here("explorer.html") },
      // What the home page needs comes in one file, where it would be cut into a piece for each set of screens that share it.
      output: { codeSplitting: { groups: [{ name: "home", tags: ["$initial"], test: (id) => !PAGES_OWN.test(id) }] } },
    },
  },
});
