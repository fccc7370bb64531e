import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findPluginsFolder, install, planInstallation } from "../../transpile/install/install-plugins";
import { filesUnder, scratchFolder, writeFiles } from "../scratch";

const root = scratchFolder();
const BEPINEX = { "BepInEx/core/BepInEx.dll": "" };
const ourPlugin = (version: number) => `ValheimTs\0${version}`;
const dll = join(writeFiles(join(root, "built"), { "Heel.dll": ourPlugin(2) }), "Heel.dll");

async function installInto(folder: string) {
  const steps = planInstallation([dll], findPluginsFolder(folder));
  for (const step of steps) await install(step);
  return steps.map(({ change }) => change);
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
  [{ ...BEPINEX, "BepInEx/plugins/Heel.dll/a.txt": "" }, ".", "Could not write"],
])("explains what is wrong, and changes nothing: %#", async (files, given, message) => {
  const folder = writeFiles(join(root, message), files);
  await expect(installInto(join(folder, given))).rejects.toThrow(message);
  expect(filesUnder(folder)).toEqual(Object.keys(files).sort());
});
