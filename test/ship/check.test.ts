import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { checkPlugins } from "../../transpile/compatibility/check-plugins";
import { packagePath } from "../../transpile/toolchain/locations";
import { frameworkReferences } from "../../transpile/toolchain/nuget";
import { compileCSharp } from "../../transpile/toolchain/roslyn";
import { scratchFolder, writeFiles } from "../scratch";

const root = scratchFolder();
const [oldGame, newGame] = [join(root, "old"), join(root, "new")];
const plugin = join(oldGame, "BepInEx/plugins/Team-Theirs/Theirs.dll");
const ours = join(oldGame, "BepInEx/plugins/Ours.dll");

async function compile(fixture: string, output: string, symbol = "NONE", references: string[] = []) {
  mkdirSync(dirname(output), { recursive: true });
  await compileCSharp({
    sources: [packagePath("test/ship/fixtures", fixture)],
    references: [...(await frameworkReferences()), ...references],
    output,
    switches: [`-define:${symbol}`],
  });
  return output;
}

beforeAll(async () => {
  const references = await Promise.all([
    compile("Game.cs", join(oldGame, "valheim_Data/Managed/assembly_valheim.dll")),
    compile("Harmony.cs", join(oldGame, "BepInEx/core/0Harmony.dll")),
  ]);
  await Promise.all([
    compile("Game.cs", join(newGame, "valheim_server_Data/Managed/assembly_valheim.dll"), "UPDATED"),
    compile("Plugin.cs", plugin, "NONE", references),
    compile("Plugin.cs", ours, "LATE_BINDING", references),
  ]);
  writeFiles(oldGame, { "valheim_Data/Managed/UnityEngine.CoreModule.dll": "", "BepInEx/core/BepInEx.dll": "" });
  writeFiles(newGame, { "valheim_server_Data/Managed/UnityEngine.CoreModule.dll": "" });
});

it("finds no fault in the game that a plugin was built for", async () => {
  const reports = await checkPlugins(oldGame, [join(oldGame, "BepInEx/plugins")]);
  expect(reports.map(({ path, faults }) => [path, faults])).toEqual([
    [ours, []],
    [plugin, []],
  ]);
  expect(reports[0]!.notes).toEqual([expect.stringMatching(/NeverExisted is missing.*Prepare method may skip it/)]);
});

it("names each thing that an update breaks, and nothing else", async () => {
  const [report] = await checkPlugins(newGame, [plugin]);
  expect(report!.faults).toEqual(
    [
      "Names cannot load: it does not implement void Pool`1.Release(!0).",
      "Sign cannot load: it does not implement float IHoverable.Offset().",
      "field float Creature.m_retyped is missing. It is used by Calls.Run. The game has double Creature.m_retyped.",
      "field static int Creature.s_becomesConstant is missing",
      "int Creature.ChangesResult() is missing",
      "void Creature.BecomesStatic() is missing. It is used by Calls.Run. The game has static void",
      "void Creature.GainsRequired(int) is missing",
      "void Creature.Widens(int, string) is missing",
      "void Creature.WidensUnclearly(bool) is missing",
      "void Wolf..ctor(int) is missing",
      "Constructed.Postfix cannot be applied: Wolf..ctor(int) is missing",
      "Patches.Field asks for int ___m_vanishes",
      "Patches.Moved cannot be applied: Wolf.MovesUp is missing. The game has void Creature.MovesUp().",
      "Patches.Overloaded cannot be applied: Creature.GainsOverload is ambiguous",
      "Patches.Renamed asks for int amount, which Creature.RenamesParameter(damage) cannot supply.",
      "Patches.Retyped asks for int __0, which is now long",
      "Widened.Prefix cannot be applied: Creature.Widens(int, string) is missing",
      "The type Vanishes is missing.",
      "void Boar.VirtualWidens(int) overrides nothing",
    ].map((text) => expect.stringContaining(text)),
  );
});

it("only notes a gain of optional parameters, in a plugin that binds late", async () => {
  const [theirs, late] = await checkPlugins(newGame, [plugin, ours]);
  expect(late!.faults).toEqual(theirs!.faults.filter((fault) => !fault.includes("Creature.Widens(")));
  expect(late!.notes.filter((note) => note.includes("bound at run time"))).toHaveLength(2);
});

it("reads the compiler's own plugins, as built by `npm run build:all`", async () => {
  const older = packagePath("dist/0.221.12/BepInEx/plugins/Heel.dll");
  const [current, outdated] = await checkPlugins(packagePath("dist/stubs/1.0"), [
    packagePath("dist/BepInEx/plugins/Heel.dll"),
    older,
  ]);
  expect(current).toMatchObject({ faults: [], notes: [] });
  expect(outdated!.faults).toContainEqual(expect.stringContaining("Vector2i ZoneSystem.GetZone"));
  expect(outdated!.notes).toContainEqual(expect.stringMatching(/Player\.Message.* is bound at run time/));
});

it("reports a file that is no assembly or is cut short, passes over a native one, and goes on", async () => {
  const native = readFileSync(plugin);
  const clrHeaderEntry = native.readUInt32LE(0x3c) + 232;
  const folder = writeFiles(join(root, "damaged"), {
    "Cut.dll": readFileSync(plugin).subarray(0, 1500),
    "Empty.dll": "",
    "Native.dll": native.fill(0, clrHeaderEntry, clrHeaderEntry + 8),
    "Text.dll": "<html>Not found</html>",
  });
  const unreadable = ["This is not a readable .NET assembly."];
  const reports = await checkPlugins(oldGame, [folder, plugin]);
  expect(reports.map(({ faults }) => faults)).toEqual([unreadable, unreadable, [], unreadable, []]);
  expect(reports[2]!.notes).toEqual([expect.stringContaining("a native library")]);
});

it("gives a report for each of many damaged copies, and a good plugin beside them is not blamed", async () => {
  const whole = readFileSync(plugin);
  const tables = whole.indexOf("#~");
  const changes = fc.array(fc.tuple(fc.integer({ min: tables, max: tables + 3000 }), fc.nat(255)), { minLength: 1 });
  const copies = fc.sample(changes, { seed: 20, numRuns: 80 }).map((bytes, index) => {
    const copy = Buffer.from(whole);
    for (const [at, value] of bytes) copy[at] = value;
    return [`${index}.dll`, copy];
  });

  const reports = await checkPlugins(
    oldGame,
    [writeFiles(join(root, "rotten"), Object.fromEntries(copies)), plugin],
    3,
  );

  expect(reports).toHaveLength(copies.length + 1);
  expect(reports.filter(({ faults }) => faults.some((fault) => fault.includes("not a readable")))).not.toEqual([]);
  expect(reports.at(-1)).toMatchObject({ path: plugin, faults: [] });
});

it("without the game's mscorlib, finds no fault in the types that Mono keeps there", async () => {
  const game = join(root, "no-corlib");
  const managed = join(game, "valheim_Data/Managed");
  cpSync(oldGame, game, { recursive: true });
  const build = async (output: string, text: string, references: string[]) => {
    const sources = [join(writeFiles(join(root, "sources"), { "Source.cs": text }), "Source.cs")];
    await compileCSharp({ sources, references, output });
    return output;
  };
  const framework = await frameworkReferences();
  await build(join(managed, "System.dll"), "class HasNoQueue {}", framework.slice(0, 1));
  const queueUser = "class User { object queue = new System.Collections.Generic.Queue<int>(); }";
  const forFramework = await build(join(root, "sources/Framework.dll"), queueUser, framework);
  // A plugin that was compiled against the game names types in mscorlib that the framework's lacks.
  const listUser = await build(join(root, "sources/Mono.dll"), queueUser.replace("Queue", "List"), framework);
  writeFileSync(listUser, readFileSync(listUser, "latin1").replace("List`1", "Mono`1"), "latin1");

  expect(await checkPlugins(game, [forFramework, listUser])).toMatchObject([
    { faults: [], notes: [] },
    { faults: [], notes: [expect.stringContaining("cannot be checked in full without the game's mscorlib.dll")] },
  ]);
});

it("names a missing assembly once, and a damaged one by its file", async () => {
  const managed = "valheim.app/Contents/Resources/Data/Managed";
  const game = writeFiles(join(root, "damaged-game"), {
    [`${managed}/assembly_valheim.dll`]: "",
    [`${managed}/UnityEngine.CoreModule.dll`]: "",
    "BepInEx/core/BepInEx.dll": "",
    "BepInEx/plugins/Theirs.dll": readFileSync(plugin),
  });
  const [report] = await checkPlugins(game, [join(game, "BepInEx/plugins")]);
  expect(report!.faults).toEqual([
    `It needs ${join(game, managed, "assembly_valheim.dll")}, which is not a readable .NET assembly.`,
    "The assembly 0Harmony is neither in the game nor among the plugins.",
  ]);
});

it("explains a wrong path, and a game without BepInEx", async () => {
  await expect(checkPlugins(oldGame, [join(root, "None.dll")])).rejects.toThrow("There is no file or folder");
  await expect(checkPlugins(root, [plugin])).rejects.toThrow("is not a Valheim folder");
  cpSync(plugin, join(root, "Loose.dll"));
  await expect(checkPlugins(newGame, [join(root, "Loose.dll")])).rejects.toThrow("there is no BepInEx/core");
});
