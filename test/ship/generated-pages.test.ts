import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it } from "vitest";
import { generatedPages } from "../../transpile/docs/generated-pages";
import { packagePath } from "../../transpile/toolchain/locations";
import { scratchFolder, writeFiles } from "../scratch";

const project = scratchFolder();

it("finds the error index and every settings table up to date", async () => {
  for (const [path, text] of await generatedPages(packagePath())) {
    expect(readFileSync(path, "utf8"), `${relative(packagePath(), path)} is stale. Run: npm run docs`).toBe(text);
  }
});

it("replaces only what stands between the markers, and keeps each description in its cell", async () => {
  const info = { section: "General", name: "Pick", description: "Either <a>|`<b>`,\nfor $&." };
  writeFiles(project, {
    "src/a/mod.ts": "",
    "src/a/config.ts": `export const all = [{ info: ${JSON.stringify(info)}, defaultText: "", allowed: () => "text" }];`,
    "docs/a.md": "Before\n<!-- settings -->\nold\n<!-- /settings -->\nAfter\n",
  });
  expect((await generatedPages(project)).get(join(project, "docs/a.md"))).toBe(`Before
<!-- settings -->

### General

| Setting | Default | Allowed | Meaning |
|---|---|---|---|
| \`Pick\` | empty | text | Either &lt;a>\\|\`<b>\`, for $&. |

<!-- /settings -->
After
`);

  writeFiles(project, { "docs/a.md": "No markers" });
  await expect(generatedPages(project)).rejects.toThrow("needs the lines <!-- settings -->");
});
