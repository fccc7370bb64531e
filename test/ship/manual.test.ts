import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { buildMods } from "../../transpile/build/mods";
import { program } from "../../transpile/cli/program";
import { createProject } from "../../transpile/scaffold/new-project";
import { packagePath } from "../../transpile/toolchain/locations";
import { scratchFolder, writeFiles } from "../scratch";

const project = join(scratchFolder(), "my-mod");
const page = (name: string) => readFileSync(packagePath("docs", name), "utf8");

it("builds and tests the mod in the first-mod guide", async () => {
  const guide = page("first-mod.md");
  const listings = [...guide.matchAll(/^`(\S+)`\n\n```ts\n([\s\S]*?)^```/gm)].map(([, path, code]) => [path, code]);
  expect(listings).toHaveLength(guide.match(/^```ts/gm)!.length);

  await createProject(project);
  for (const file of ["src/my-mod/game/greet.ts", "src/my-mod/logic/greeting.ts", "test/greeting.test.ts"])
    rmSync(join(project, file));
  writeFiles(project, Object.fromEntries(listings));
  expect(await buildMods({ project })).toMatchObject([{ name: "MyMod", featureCount: 3, patchCount: 2 }]);

  // It extends a file of the installed package, and this test installs nothing.
  rmSync(join(project, "src/tsconfig.json"));
  symlinkSync(packagePath("node_modules"), join(project, "node_modules"), "junction");
  const { stdout } = await execa({ cwd: project, preferLocal: true, env: { NO_COLOR: "1" } })`vitest run --no-cache`;
  expect(stdout).toMatch(/Tests +1 passed/);
});

it("names only shared modules that exist", () => {
  const modules = page("first-mod.md").match(/(?<=valheim-ts\/)common\/[\w/-]+/g)!;
  expect(modules.filter((path) => !existsSync(packagePath("src", `${path}.ts`)))).toEqual([]);
});

it.each(program.commands.map((command) => [command.name(), command] as const))(
  "describes the %s command and each of its flags",
  (name, command) => {
    const section = page("commands.md")
      .split("\n## ")
      .find((text) => text.startsWith(`${name}\n`));
    expect(section).toContain(`valheim-ts ${name}`);
    for (const { long } of command.options) expect(section).toContain(long);
  },
);
