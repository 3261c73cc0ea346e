import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/packs.ts",
  workers: 1,
  reporter: "list",
  // However busy the machine is.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 960, height: 540 },
    launchOptions: { executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() },
  },
});
