import { defineConfig } from "vitest/config";
import { NEEDS_ANOTHER_SYSTEM } from "./test/world/preset/windows.ts";

/** What `npm test` leaves to `npm run test:long`, to stay under five minutes on two cores. CI runs both. */
const LONG = [
  // Whole bases and nights.
  "test/awayfromhome/{base,long}/*.test.ts",
  // Every player's game loads and patches its own copy of the mod, which is most of what these cost.
  "test/awayfromhome/{crossplay,screens}/*.test.ts",
  "test/awayfromhome/{handover,partly-in-range,settings-sync}.test.ts",
  // Generated programs, inputs and games.
  "test/fuzz/*.test.ts",
  "test/differential/mod-logic/*.test.ts",
  "test/heel/property.test.ts",
  "test/ship/new-project.test.ts",
];

/** What needs no Mono. */
const LOGIC = ["test/**/logic/*.test.ts"];

const isWindows = process.platform === "win32";
if (isWindows) console.warn(NEEDS_ANOTHER_SYSTEM);

export default defineConfig(({ mode }) => ({
  test: {
    include: isWindows ? LOGIC : mode === "long" ? LONG : ["test/**/*.test.ts"],
    exclude: mode === "quick" ? LONG : [],
    globalSetup: isWindows ? [] : ["test/world/global-setup.ts"],
    // A worker mostly waits for Mono or the C# compiler, so none of the cores is kept back.
    maxWorkers: "100%",
    // A worker keeps its Mono process from file to file, and with it all that Mono has compiled.
    isolate: false,
    // Tests compile C# and start Mono. These limits catch a hang; they do not measure speed.
    testTimeout: mode === "long" ? 1_800_000 : 300_000,
    hookTimeout: 600_000,
  },
}));
