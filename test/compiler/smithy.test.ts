// Harmony, subclasses, libraries and embedded files, on a made-up corner of the game.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type BuiltMod, buildMods } from "../../transpile/build/mods";
import { checkPlugins } from "../../transpile/compatibility/check-plugins";
import { scratchFolder, writeFiles } from "../scratch";
import { compilePlugin, createWorld } from "../world";
import { assembly, buildMachine } from "../world/driver/build";
import { adviceOn } from "../world/driver/project";

const fixture = (name: string) => join(import.meta.dirname, "smithy", name);
const gameSources = [join(import.meta.dirname, "forge", "Forge.cs")];
const project = join(scratchFolder(), "a, b");
let classes: BuiltMod;
let hard: BuiltMod;
let patches: BuiltMod;
let soft: BuiltMod;
let neighbour: string;

/** Its entry is JavaScript, and its source was not written for `noUncheckedIndexedAccess`. */
const PACKAGE = {
  "package.json": '{ "name": "tiny-easing", "version": "1.0.0", "main": "dist/index.js", "types": "dist/index.d.ts" }',
  "dist/index.d.ts": "export declare function inOut(t: number): number;",
  "src/index.ts": 'import { POWERS } from "./powers.js";\nexport const inOut = (t: number) => t ** POWERS[0] * 2;',
  "src/powers.ts": "export const POWERS = [2];",
};

beforeAll(async () => {
  neighbour = await compilePlugin("Neighbour", readFileSync(fixture("Neighbour.cs"), "utf8"), { gameSources });
  const ink = await assembly("Ink.dll", { sources: [fixture("Ink.cs")] });
  const runes = await assembly("Runes.dll", { sources: [fixture("Runes.cs")], references: [ink] });
  cpSync(fixture("src"), join(project, "src"), { recursive: true });
  writeFiles(join(project, "node_modules/tiny-easing"), PACKAGE);
  writeFiles(project, {
    "tsconfig.json": '{ "compilerOptions": { "noUncheckedIndexedAccess": true } }',
    "src/classes/assets/texts/größe, 1.txt": "ᚠ rune",
    "src/classes/assets/.hidden": "left by a file manager",
    "libs/Neighbour.dll": readFileSync(neighbour),
    "libs/Ink.dll": readFileSync(ink),
    "libs/Runes.dll": readFileSync(runes),
  });
  [classes, hard, patches, soft] = await buildMods({ project, game: await buildMachine({ gameSources }) });
});

async function start(plugins: string[], defines: string[] = []) {
  const world = await createWorld({ gameSources, defines });
  world.allowErrors(/is switched off|on purpose|Could not load/);
  const server = world.dedicatedServer({ plugins });
  const lines = (start: string) => server.logs.map(({ text }) => text).filter((text) => text.startsWith(start));
  const anvil = (member: string, ...args: unknown[]) => server.call(`Anvil.instance.${member}`, ...args);
  return {
    world,
    server,
    lines,
    anvil,
    fault: (name: string) => lines(`The feature "${name}" is switched off`).join(),
  };
}

describe("patches", () => {
  test("hand state to their own call's postfix, swallow and replace exceptions, and keep their order", async () => {
    const { anvil, lines, server } = await start([patches.dll, classes.dll]);
    // Each level doubles the one below and adds its own number. At 5 the prefix throws, and at 7 it skips.
    expect([3, 5, 7].map((times) => anvil("Fold", times))).toEqual([19, 84, 7]);
    expect([anvil("Crack", 3), anvil("Crack", 10)]).toEqual([3, -1]);
    expect(() => anvil("Crack", 11)).toThrow("replaced");
    expect(() => anvil("Crack", 12)).toThrow("cracked");
    expect(anvil("Ring")).toBe("middle late last");
    expect([anvil("Bend", 1), anvil("Bend", 90)]).toEqual([1, -1]);
    expect(lines("bend")).toEqual(["bend: false", "bend: true"]);
    expect(lines("layer")).toEqual(["layer: 31"]);
    expect(server.call("Forge.instance.Polish", 2)).toBe(7);
  });

  test("with computed targets apply to all of them or to none", async () => {
    const { anvil, fault } = await start([patches.dll]);
    expect([anvil("HitLeft", 1), anvil("HitRight", true, 1)]).toEqual([8, 9]);
    expect(fault("mistyped")).toContain("Anvil.HitFlat has no force of the type Int32");
    expect(fault("unfound")).toContain("was not found");
  });

  test("that rewrite code call back into TypeScript, and leave nothing behind when their feature fails", async () => {
    const { anvil, fault, lines } = await start([patches.dll]);
    expect([anvil("Weigh", 2), anvil("Measure", 2)]).toEqual([7, 6]);
    expect(anvil("Draw", 2)).toBe(6);
    expect(fault("half-rewritten")).toMatch(/transpiler at src\/patches\/mod\.ts:\d+ failed on Crack .*no factor/);
    expect(fault("unchanged")).toContain("changed nothing in Measure");
    expect(fault("invalid")).toContain("the patch AnvilMeasureTranspiler");

    anvil("Ring");
    expect([anvil("Weigh", 2), anvil("Weigh", 2)]).toEqual([6, 6]);
    expect(lines("Exception at")).toHaveLength(1);
  });

  test("that another mod's transpiler breaks later are taken out whole, and do not break that mod", async () => {
    const rival = await compilePlugin(
      "Rival",
      `using System.Collections.Generic; using System.Reflection.Emit; using HarmonyLib;
      [BepInEx.BepInPlugin("zz.rival", "Rival", "1.0.0")] public class Rival : BepInEx.BaseUnityPlugin {
        void Awake() => new Harmony("zz.rival").Patch(AccessTools.Method(typeof(Anvil), "Gauge"),
          transpiler: new HarmonyMethod(typeof(Rival), "Negate") { priority = Priority.First });
        static IEnumerable<CodeInstruction> Negate(IEnumerable<CodeInstruction> _) =>
          [new(OpCodes.Ldarg_1), new(OpCodes.Neg), new(OpCodes.Ret)];
      }`,
      { gameSources },
    );
    expect((await start([patches.dll])).anvil("HitFlat", 2)).toBe(4);
    const { world, anvil, fault } = await start([patches.dll, rival]);
    world.advance(0.1);
    expect([anvil("Gauge", 2), anvil("HitFlat", 2)]).toEqual([-2, 2]);
    expect(fault("outdone")).toContain("failed on Gauge");
    expect(fault("after-outdone")).toContain('needs "outdone"');
  });
});

describe("a mod's own classes and values", () => {
  test("reach the game and come back", async () => {
    const { world, lines } = await start([classes.dll]);
    world.advance(6);
    // The second blade's Price throws, so the game's own answers.
    expect(lines("blade")).toEqual(["blade: Ulf's new-33 31 28 hiss! 33", "blade: 's new-5 3 28 hiss! 5"]);
    for (const line of [
      "direct: 11 21 Ulf's new-33",
      "inherited: small 2",
      "caught: true true true; burnt at 900, 900; other",
      "cooled: 4",
      "tended: stoke,stoke true",
      "rack: True 9 tongs; True 8 tongs; False 10 ",
      "own rack: true 1 tongs",
      "struct: 2.5 0",
      "dents: 3 false",
      "sorted: 0.25,0.5,0.75 none",
      "generic: true 3",
      "assets: Translations/English.txt|texts/größe, 1.txt ᚠ rune 225",
      "no asset: other",
    ])
      expect.soft(lines(line.split(":")[0]!)).toEqual([line]);
    expect(lines("Exception at")).toHaveLength(3);
  });

  test("an override is off once the game's method has another parameter, since it would never be called", async () => {
    const { fault } = await start([classes.dll], ["UPDATED"]);
    expect(fault("overrides")).toContain("Blade::Price(int):int");
    expect(fault("grades")).toContain("has no Blade/Grade");
    expect(fault("values")).toBe("");
  });

  test("a scenario that meets a missing member is told how to add it, or to use real code", async () => {
    const world = await createWorld({ gameSources, defines: ["UPDATED"] });
    expect(() => world.dedicatedServer({ plugins: [classes.dll] })).toThrow(/Blade::Price.*test\/doubles.*test:game/s);
    expect(adviceOn("this version of the game has no HarmonyLib.CodeMatcher::MatchForward")).toContain("Lib.Harmony");
  });

  test("a display name, enum settings and a translation inside the DLL", async () => {
    const { world, server } = await start([classes.dll]);
    const astrid = server.join("Astrid", { plugins: [classes.dll] });
    expect(classes.dll).toMatch(/UlfsClasses\.dll$/);
    expect(astrid.log).toContain("Loading [Ulf's Classes 1.0.0]");
    expect(astrid.readConfig("test.classes.cfg")).toMatch(/Acceptable values: Low, WhiteHot\nHeat = Low/);
    expect(astrid.type("heat")).toContain("Well met false coal");

    astrid.editConfig("test.classes.cfg", "Heat", "whitehot");
    astrid.editConfig("test.classes.cfg", "Fuel", "Wood");
    world.advance(3);
    expect(astrid.type("heat")).toContain("Well met true wood");
  });
});

describe("other plugins and libraries", () => {
  test("features that use an absent soft dependency are off, with no error, and the rest run", async () => {
    const { server, lines, fault } = await start([soft.dll]);
    expect(fault("tongs")).toContain("for use with zz.neighbour 2.1.0 or later");
    expect(fault("after-tongs")).toContain("for use with zz.neighbour");
    expect(lines("alone")).toEqual(["alone: red fehu 0.125 0"]);
    expect(server.logs.filter(({ level }) => level !== "Info")).toEqual([]);
  });

  test.each([1, 2])("a dependency starts first, and is called and patched, on machine %i", async () => {
    const { lines, fault } = await start([soft.dll, hard.dll, neighbour]);
    expect([...lines("hard"), ...lines("grip")]).toEqual(["hard: true", "grip: 20"]);
    expect(fault("newer")).toContain("test.hard 1.5.0 or later");
  });

  test("BepInEx refuses a mod without its hard dependency, or beside an incompatible one", async () => {
    expect((await start([hard.dll])).lines("Could not load")).toEqual([
      expect.stringMatching(/missing.*zz\.neighbour/),
    ]);
    const beside = await start([hard.dll, neighbour, patches.dll]);
    expect(beside.lines("Could not load")).toEqual([expect.stringMatching(/incompatible with: test\.patches/)]);
  });

  test("valheim-ts check finds a library inside the DLL, and notes the absent plugin", async () => {
    const [{ faults, notes }] = await checkPlugins(await buildMachine({ gameSources }), [soft.dll]);
    expect(faults).toEqual([]);
    expect(notes.filter((note) => note.startsWith("The assembly"))).toEqual([expect.stringContaining("Neighbour")]);
  });

  test("a plugin's DLL cannot be used without listing it, and a damaged DLL is named", async () => {
    const game = await buildMachine({ gameSources });
    const source = readFileSync(fixture("src/hard/mod.ts"), "utf8");
    writeFiles(project, { "src/hard/mod.ts": source.replace(/ {2}dependencies:.*\n/, "") });
    await expect(buildMods({ project, game, mods: ["hard"] })).rejects.toThrow(/VT4010.*guid: "zz\.neighbour"/s);
    writeFiles(project, { "libs/Native.dll": "not an assembly" });
    await expect(buildMods({ project, game })).rejects.toThrow("Native.dll is not a readable");
  });
});
