import { expect, it, onTestFinished } from "vitest";
import { watchMods } from "../../transpile/watch/watch-mods";
import { scratchFolder, writeFiles } from "../scratch";

const project = scratchFolder();

const modSource = (name: string, imported: string) => `
import { defineMod, type Feature, feature } from "valheim-ts";
import { word } from "${imported}";
const hello: Feature = feature("hello", { start: () => console.log(word) });
export default defineMod({ guid: "test.${name}", name: "${name}", version: "1.0.0", features: [hello] });`;

const wordSource = (word: string) => `export const word: string = "${word}";`;

it("builds a mod again only when a file that it imports changes, and outlives errors", async () => {
  writeFiles(project, {
    "src/a/mod.ts": modSource("A", "../shared/word"),
    "src/b/mod.ts": modSource("B", "./word"),
    "src/b/word.ts": wordSource("b"),
    "src/shared/word.ts": wordSource("shared"),
  });
  const events: string[] = [];
  const stop = await watchMods(
    { project },
    { built: ({ name }) => events.push(name), failed: ({ message }) => events.push(/VT\d+/.exec(message)![0]) },
  );
  onTestFinished(stop);
  const reaches = (...expected: string[]) => expect.poll(() => events, { timeout: 120_000 }).toEqual(expected);

  await reaches("A", "B");
  writeFiles(project, { "src/a/unused.ts": "", "src/b/word.ts": 'export var word: string = "b";' });
  await reaches("A", "B", "VT1003");
  writeFiles(project, { "src/shared/word.ts": wordSource("changed") });
  await reaches("A", "B", "VT1003", "A");
  writeFiles(project, { "src/b/word.ts": wordSource("mended") });
  await reaches("A", "B", "VT1003", "A", "B");
});
