import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findGameVersion, findPluginsFolder } from "../../transpile/install/destination";
import { installMods } from "../../transpile/install/install-mods";
import { install, planInstallation } from "../../transpile/install/install-plugins";
import { packagePath } from "../../transpile/toolchain/locations";
import { frameworkReferences } from "../../transpile/toolchain/nuget";
import { compileCSharp } from "../../transpile/toolchain/roslyn";
import { filesUnder, scratchFolder, writeFiles } from "../scratch";

const root = scratchFolder();
const BEPINEX = { "BepInEx/core/BepInEx.dll": "" };
const ourPlugin = (version: number) => `ValheimTs\0dafini.heel ${version}`;
const heel = { name: "Heel", guid: "dafini.heel", image: Buffer.from(ourPlugin(2)) };
const built = (path: string) => readFileSync(packagePath("dist", path));
const gameOf = (version: string, data = "valheim_Data") => ({
  [`${data}/Managed/assembly_valheim.dll`]: built(`stubs/${version}/assembly_valheim.dll`),
});

async function installInto(folder: string) {
  const steps = await planInstallation([heel], findPluginsFolder(folder));
  for (const step of steps) await install(step);
  return steps.map(({ change }) => change);
}

async function theirPlugin(attributes: string) {
  const folder = writeFiles(join(root, "source"), { "Theirs.cs": `using BepInEx; ${attributes} class Theirs {}` });
  const references = [...(await frameworkReferences()), packagePath("dist/stubs/1.0/BepInEx.dll")];
  await compileCSharp({ sources: [join(folder, "Theirs.cs")], references, output: join(folder, "Theirs.dll") });
  return readFileSync(join(folder, "Theirs.dll"));
}

it.each([
  ["client", "valheim_Data/Managed/assembly_valheim.dll"],
  ["server", "valheim_server_Data/Managed/assembly_valheim.dll"],
  ["Björn's profile", "mods.yml"],
])("adds the DLL and nothing else to a %s", async (name, file) => {
  const folder = writeFiles(join(root, name), { ...BEPINEX, [file]: "" });
  const before = filesUnder(folder);
  expect(await installInto(folder)).toEqual(["Added"]);
  expect(filesUnder(folder)).toEqual([...before, "BepInEx/plugins/Heel.dll"].sort());
  expect(await installInto(folder)).toEqual(["Unchanged"]);
});

it("replaces an earlier copy where it lies", async () => {
  const earlier = "BepInEx/plugins/Team-Heel/heel.dll";
  const folder = writeFiles(join(root, "managed"), { ...BEPINEX, [earlier]: ourPlugin(1) });
  expect(await installInto(folder)).toEqual(["Replaced"]);
  expect(filesUnder(folder)).toEqual(["BepInEx/core/BepInEx.dll", earlier]);
  expect(readFileSync(join(folder, earlier), "utf8")).toBe(ourPlugin(2));
});

it.each([
  [{ "config/bepinex/plugins/Other.dll": "" }, "config/bepinex", "config/bepinex"],
  [{ "config/bepinex/BepInEx.cfg": "" }, ".", "config/bepinex"],
  [{ "volume/bepinex/BepInEx.cfg": "" }, "volume", "volume/bepinex"],
  [{ "mods/BepInEx.cfg": "", "mods/plugins/Other.dll": "" }, "mods", "mods"],
])("installs into a container's folder: %#", async (files, given, bepinex) => {
  const folder = writeFiles(join(root, `container ${given.length}`), files);
  await installInto(join(folder, given));
  expect(filesUnder(folder)).toEqual([...Object.keys(files), `${bepinex}/plugins/Heel.dll`].sort());
});

it.each([".old", ".old.old", ".DISABLED"])("updates a copy that ends in %s, and leaves it disabled", async (ending) => {
  const disabled = `BepInEx/plugins/Team-Heel/Heel.dll${ending}`;
  const folder = writeFiles(join(root, ending), { ...BEPINEX, [disabled]: ourPlugin(1) });
  expect(await planInstallation([heel], findPluginsFolder(folder))).toMatchObject([{ disabled: true }]);
  await installInto(folder);
  expect(filesUnder(folder)).toEqual(["BepInEx/core/BepInEx.dll", disabled]);
  expect(readFileSync(join(folder, disabled), "utf8")).toBe(ourPlugin(2));
});

it("touches neither a backup nor another author's disabled plugin", async () => {
  const theirs = "BepInEx/plugins/Them/Heel.dll.old";
  const untouched = { "BepInEx/plugins/Heel.dll.old": ourPlugin(0), [theirs]: "dafini.heel" };
  const folder = writeFiles(join(root, "backup"), {
    ...BEPINEX,
    ...untouched,
    "BepInEx/plugins/Heel.dll": ourPlugin(1),
  });
  const [plan] = await planInstallation([heel], findPluginsFolder(folder));
  expect(plan!.disabledRivals).toEqual([join(folder, theirs)]);
  expect(await installInto(folder)).toEqual(["Replaced"]);
  for (const [path, text] of Object.entries(untouched)) expect(readFileSync(join(folder, path), "utf8")).toBe(text);
});

it("knows a plugin by its GUID under any file name, and not one that merely depends on it", async () => {
  const withFile = (name: string, bytes: Uint8Array) =>
    writeFiles(join(root, name), { ...BEPINEX, [`BepInEx/plugins/${name}.dll`]: bytes });
  const rival = await theirPlugin('[BepInPlugin("Dafini.Heel", "Recall", "2.0.0")]');
  const addOn = await theirPlugin('[BepInPlugin("them.more", "More", "1.0.0"), BepInDependency("dafini.heel")]');

  await expect(installInto(withFile("Recall", rival))).rejects.toThrow(
    /Recall\.dll is another plugin with Heel's GUID/,
  );
  expect(await installInto(withFile("More", addOn))).toEqual(["Added"]);
  expect(await installInto(withFile("Heel (1)", built("BepInEx/plugins/Heel.dll")))).toEqual(["Replaced"]);
});

it.each([
  [{ name: "Recall" }, "is another plugin with Recall's GUID, dafini.heel"],
  [{ guid: "them.heel" }, "is another plugin of the same name, with the GUID dafini.heel"],
])("does not overwrite another mod that valheim-ts built: %o", async (identity, message) => {
  const folder = writeFiles(join(root, "also ours"), { "Heel.dll": built("BepInEx/plugins/Heel.dll") });
  await expect(planInstallation([{ ...heel, ...identity }], folder)).rejects.toThrow(message);
});

it.each([
  ["1.0", { ...BEPINEX, ...gameOf("1.0") }],
  ["0.221.12", { "config/bepinex/BepInEx.cfg": "", ...gameOf("0.221.12", "data/server/valheim_server_Data") }],
  [undefined, { ...BEPINEX, "mods.yml": "" }],
])("finds the game's version to be %s", async (version, files) => {
  expect(await findGameVersion(findPluginsFolder(writeFiles(join(root, `is ${version}`), files)))).toBe(version);
});

it("builds for the game in the folder, and refuses another target", async () => {
  const game = writeFiles(join(root, "older"), { ...BEPINEX, ...gameOf("0.221.12") });
  const project = writeFiles(join(root, "project"), {
    "src/a/mod.ts": `import { defineMod, type Feature, feature } from "valheim-ts";
      import { word } from "./word";
      const hello: Feature = feature("hello", { start: () => console.log(word) });
      export default defineMod({ guid: "test.a", name: "A", version: "1.0.0", features: [hello] });`,
    "src/a/word.1.0.ts": 'export const word: string = "newer";',
    "src/a/word.0.221.12.ts": 'export const word: string = "older";',
  });
  const said: string[] = [];
  const installFor = (target?: string) => installMods({ project, mods: [], game, target }, (line) => said.push(line));

  await expect(installFor("1.0")).rejects.toThrow("is Valheim 0.221.12, and the target is 1.0");
  await installFor();

  const dll = join(game, "BepInEx/plugins/A.dll");
  expect(said).toEqual([`Added ${dll}`, "Built for Valheim 0.221.12."]);
  expect(readFileSync(dll).includes(Buffer.from("older", "utf16le"))).toBe(true);
});

it("leaves another author's plugin of the same name alone", async () => {
  const folder = writeFiles(join(root, "theirs"), { ...BEPINEX, "BepInEx/plugins/Heel.dll": "theirs" });
  await expect(installInto(folder)).rejects.toThrow("not built by valheim-ts");
  expect(readFileSync(join(folder, "BepInEx/plugins/Heel.dll"), "utf8")).toBe("theirs");
});

it.each([
  [{ "valheim_server_Data/app.info": "" }, ".", "BepInEx, which loads plugins, is not installed"],
  [{ "notes.txt": "" }, ".", "is not a Valheim folder"],
  [{}, "nowhere", "does not exist"],
  [{ ...BEPINEX, "BepInEx/plugins/a.txt": "" }, "BepInEx/plugins", "Give the folder that holds BepInEx"],
  [{ ...BEPINEX, "BepInEx/plugins/Heel.dll": "", "BepInEx/plugins/a/Heel.dll": "" }, ".", "installed more than once"],
  [{ "config/bepinex/plugins/a.txt": "" }, "config/bepinex/plugins", "Give the folder above"],
  [{ ...BEPINEX, "BepInEx/plugins/Heel.dll/a.txt": "" }, ".", "Could not write"],
])("explains what is wrong, and changes nothing: %#", async (files, given, message) => {
  const folder = writeFiles(join(root, message), files);
  await expect(installInto(join(folder, given))).rejects.toThrow(message);
  expect(filesUnder(folder)).toEqual(Object.keys(files).sort());
});
