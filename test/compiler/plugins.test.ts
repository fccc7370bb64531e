import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { type BuiltMod, buildMods } from "../../transpile/build/mods";
import { frameworkReferences } from "../../transpile/toolchain/nuget";
import { compileCSharp } from "../../transpile/toolchain/roslyn";
import { scratchFolder } from "../scratch";
import { createWorld, type Machine } from "../world";
import { buildMachine } from "../world/driver/build";

const project = join(import.meta.dirname, "forge");
const gameSources = [join(project, "Forge.cs")];
const out = scratchFolder();
let probe: BuiltMod;
let twin: BuiltMod;
let unruly: BuiltMod;
const callProbe = join(out, "CallProbe.exe");

beforeAll(async () => {
  [probe, twin, unruly] = await buildMods({ project, game: await buildMachine({ gameSources }), out });
  const references = await frameworkReferences();
  await compileCSharp({ sources: [join(project, "CallProbe.cs")], references, output: callProbe });
});

async function start({ updated = false, plugins = [probe.dll] } = {}) {
  const world = await createWorld({ gameSources, defines: updated ? ["UPDATED"] : [] });
  world.allowErrors(/is switched off|on purpose/);
  const server = world.dedicatedServer({ plugins, culture: "de-DE" });
  const lines = (start: string) => server.logs.map(({ text }) => text).filter((text) => text.startsWith(start));
  return { server, lines, fault: (feature: string) => lines(`The feature "${feature}" is switched off`) };
}

async function callWithInlining({ dll, name }: BuiltMod, callee: string, defines: string[] = []) {
  const env = { MONO_PATH: await buildMachine({ gameSources, defines }) };
  return (await execa("mono", [callProbe, dll, `${name}Mod.ModModule`, callee], { env })).stdout;
}

function lineOf(text: string, mod = "probe") {
  const lines = readFileSync(join(project, "src", mod, "mod.ts"), "utf8").split("\n");
  return `src/${mod}/mod.ts:${lines.findIndex((line) => line.includes(text)) + 1}`;
}

const CALLS = [
  ["overloads", "int 2 float 2 float 0.25"],
  ["narrowing", "RangeError RangeError RangeError nothing"],
  ["integer division", "1.5"],
  ["private field", "0.75"],
  ["long", "9007199254740995"],
  ["enums", "2 5 true"],
  ["enum keys", "Iron=20 Silver=40"],
  ["objects", "Int32 Single String Boolean Int64 null"],
  ["structs", "2 4 0 8"],
  ["out", "12 false"],
  ["ref", "8"],
  ["lists", "2 0.75,0.25"],
  ["dictionaries", "bar=2"],
  ["arrays", "9 300 undefined 2"],
  ["generic methods", "Int32 Vector3"],
  ["events", "2"],
  ["delegates", "undefined 1.5 bars"],
  ["null", "null undefined none"],
  ["components", "1 3 true"],
  ["destroyed", "true undefined true true gone"],
  ["destroyed or missing", "gone/undefined gone/undefined gone/undefined"],
];

test("each kind of call reaches the game and comes back", async () => {
  const { lines } = await start();
  for (const [name, expected] of CALLS) expect.soft(lines(`${name}: `)).toEqual([`${name}: ${expected}`]);
});

describe("patches and features", () => {
  test("a prefix changes arguments, gives a result and skips the game's method", async () => {
    const { server } = await start();
    expect(server.call("Forge.instance.Melt", 1)).toBe(20);
    expect([server.call("Forge.instance.Cool", 5), server.call("Forge.instance.Cool", -5)]).toEqual([5, 0]);
    expect(server.call("Forge.instance.Polish", 1)).toBe(101);
  });

  test("an exception is logged once with its TypeScript line, and the game's method runs", async () => {
    const { server, lines } = await start();
    expect([-1, -2, 3].map((turns) => server.call("Forge.instance.Temper", turns))).toEqual([-1, -2, 0]);
    expect(lines("Exception at")).toEqual([expect.stringContaining(lineOf("prefix(hooks.Forge.Temper"))]);
  });

  test("a feature that fails to start is off whole, as is one whose module failed", async () => {
    const { server, lines, fault } = await start();
    expect(fault("half-started")).toEqual([expect.stringContaining(lineOf("start: fail"))]);
    expect(server.call("Forge.instance.Temper", 3)).not.toBe(999);
    expect(fault("unready")).toEqual([expect.stringMatching(/unready\.ts could not start \(RangeError/)]);
    expect(lines("faults")).toEqual(["faults: 2"]);
  });

  test("two plugins load side by side and patch one method", async () => {
    const { server } = await start({ plugins: [probe.dll, twin.dll] });
    expect(server.call("Forge.instance.Melt", 1)).toBe(40);
    expect(server.log).toContain("[Info:Twin] twin: on");
    expect(server.log).toContain("[Info:Probe] faults: 2");
  });
});

describe("an exception names its TypeScript", () => {
  const at = (text: string) => lineOf(text, "unruly");
  const placesIn = (entry: string) => entry.match(/src\/unruly\/mod\.ts:\d+/g);

  async function play() {
    const world = await createWorld({ gameSources });
    world.allowErrors(/too hot|shattered|NullReference|Invalid count/);
    const server = world.dedicatedServer({ plugins: [unruly.dll] });
    const astrid = server.join("Astrid", { plugins: [unruly.dll] });
    const complaints = ({ logs }: Machine) =>
      logs.filter(({ source, level }) => source === "Unruly" && level !== "Info").map(({ text }) => text);
    return { world, server, astrid, complaints };
  }

  test("from a console command, once", async () => {
    const { astrid, complaints } = await play();
    expect(astrid.type("overheat")).toContain("overheat failed");
    astrid.type("overheat");
    expect(complaints(astrid)).toEqual([expect.stringMatching(/^The overheat command failed: too hot/)]);
    expect(complaints(astrid).map(placesIn)).toEqual([[at("function overheat"), at('registerCommand("overheat"')]]);
  });

  test("from the handler of a request, when it is the game's method that throws", async () => {
    const { world, server, astrid, complaints } = await play();
    astrid.type("ask short");
    world.advance(1);
    expect(complaints(server)).toEqual([expect.stringMatching(/^Dropped a request.*\n {4}at ZPackage\.ReadLong\n/s)]);
    expect(complaints(server).map(placesIn)).toEqual([[at('onRequest("short"')]]);
  });

  test("from the handler of a message", async () => {
    const { world, astrid, complaints } = await play();
    astrid.type("ask echo");
    world.advance(1);
    expect(complaints(astrid).map(placesIn)).toEqual([[at("function overheat"), at('onMessage("answer"')]]);
  });

  test("from each of the RPC handlers that one line hands to the game, whatever they throw", async () => {
    const { world, server, astrid, complaints } = await play();
    for (const name of ["crack", "shatter", "crack"]) astrid.type(`route ${name}`);
    world.advance(1);
    expect(complaints(server).map(placesIn)).toEqual([
      [at("routed.Register"), at("function crack")],
      [at("routed.Register"), at("function shatter")],
    ]);
  });

  test("from a delegate, whose caller still gets the exception", async () => {
    const { server, complaints } = await play();
    expect(server.call("Forge.instance.m_describe.Invoke", 2)).toBe("!!");
    expect(() => server.call("Forge.instance.m_describe.Invoke", -1)).toThrow("Invalid count");
    for (const force of [1, 2]) expect(() => server.call("Forge.instance.Strike", force)).toThrow("too hot");
    expect(complaints(server).map(placesIn)).toEqual([
      [at("m_describe"), at("m_describe")],
      [at("OnStruck"), at("function overheat"), at("OnStruck")],
    ]);
  });

  test("from a property of a game interface", async () => {
    const { server, complaints } = await play();
    expect(() => server.call("Forge.instance.Read")).toThrow("too hot");
    expect(complaints(server).map(placesIn)).toEqual([[at("get Level"), at("function overheat")]]);
  });

  test("in its stack, also when Mono inlines", async () => {
    const stack = await callWithInlining(unruly, "printStack");
    expect(stack).toMatch(/^RangeError: too hot\n/);
    expect(placesIn(stack)?.slice(-2)).toEqual([at("forEach"), at("function printStack")]);
  });
});

describe("after a game update, the same DLL", () => {
  test("calls methods and constructors that gained optional parameters", async () => {
    expect((await start()).lines("calls")).toEqual(["calls: new, hi True True, true 3"]);
    expect((await start({ updated: true })).lines("calls")).toEqual(["calls: new4, hi True True True, true 6"]);
  });

  test("does so too when Mono inlines the calls", async () => {
    expect(await callWithInlining(probe, "reportCalls", ["UPDATED"])).toBe("calls: new4, hi True True True, true 6");
  });

  test("patches methods whose parameters moved or were renamed", async () => {
    const { server } = await start({ updated: true });
    expect(server.call("Forge.instance.Melt", false, 1)).toBe(20);
    expect(server.call("Forge.instance.Cool", -5, true)).toBe(0);
  });

  test("switches off only the features that cannot bind, and names the member once", async () => {
    const { server, lines, fault } = await start({ updated: true });
    expect(fault("quench")).toEqual([expect.stringContaining("Forge::Quench(int):int")]);
    expect(server.call("Forge.instance.Polish", 1)).toBe(1);
    expect(fault("after-quench")).toEqual([expect.stringContaining('needs "quench"')]);
    expect(lines("structs")).toHaveLength(1);
  });

  test("does not guess which of two new flags is the old one", async () => {
    const { lines, fault } = await start({ updated: true });
    expect(fault("flags")).toEqual([expect.stringContaining("Forge::Flags(bool):string")]);
    expect(lines("flags")).toEqual([]);
  });
});
