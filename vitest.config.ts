import { defineConfig } from "vitest/config";

const limits = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    env: {
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      CDK_DISABLE_CLI_TELEMETRY: "true",
    },
    // Apollo and our own code must share one copy of graphql, which ships as both ESM and CommonJS.
    alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{browser,engines,release}/**"],
          ...limits,
        },
      },
      { extends: true, test: { name: "browser", include: ["tests/{browser,engines}/**/*.test.ts"], ...limits } },
      { extends: true, test: { name: "release", include: ["tests/release/**/*.test.ts"], ...limits } },
    ],
  },
});
