import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { translateProgram } from "../../transpile/build/program";
import { translateMods } from "../../transpile/build/translate-mods";
import { printFile } from "../../transpile/csharp/print-file";
import { CATALOGUE } from "../../transpile/diagnostics/catalogue";
import { CompileError } from "../../transpile/diagnostics/refusal";
import { generateStubs, type Stubs } from "../../transpile/stubs";
import { scratchFolder } from "../scratch";
import { FIXTURES, MARK } from "./refusal-fixtures";

const folder = scratchFolder();
let stubs: Stubs;

beforeAll(async () => {
  stubs = await generateStubs({ project: folder });
  writeFileSync(join(folder, "declared.d.ts"), "export function beep(): void;");
});

function refusalsOf(name: string, source: string) {
  const file = join(folder, `${name}.ts`);
  writeFileSync(file, source);
  try {
    if (source.includes("defineMod")) return [...translateMods(folder, [file], stubs)].flatMap((mod) => mod.warnings);
    return translateProgram(file, /"(unity|dotnet)"/.test(source) ? stubs : undefined).warnings;
  } catch (error) {
    if (error instanceof CompileError) return error.refusals;
    throw error;
  }
}

const codesOf = (source: string) => refusalsOf("sample", source).map(({ code }) => code);

// No program is known that raises `internal`.
const { internal: _, ...reachable } = CATALOGUE;

test.each(Object.entries(reachable))("%s has a fixture that raises it alone, at its place", (name, { code }) => {
  const fixture = FIXTURES[name as keyof typeof FIXTURES];
  const before = fixture.slice(0, fixture.indexOf(MARK)).split("\n");
  const refusals = refusalsOf(name, fixture.replace(MARK, ""));
  expect(refusals.map((each) => `${each.code} ${each.line}:${each.column}`)).toEqual([
    `${code} ${before.length}:${before.at(-1)!.length + 1}`,
  ]);
  expect(String(refusals[0])).not.toMatch(/\{\d\}/);
});

test("a member that each game type of a union declares for itself is refused", () => {
  const source = 'import { Vector2, Vector3 } from "unity"; function across(v: Vector2 | Vector3) { return v.x; }';
  expect(codesOf(source)).toEqual(["VT2005"]);
});

test.each([
  ["a wrong result of an arrow function", 'const level: () => number = () => "high";', "VT1001"],
  ["a call of an async function", "async function wait() {}\nwait();", "VT1007"],
  ["using", "function open(): null { return null; }\nusing file = open();", "VT1010"],
  ["a dynamic import", 'import("./declared");', "VT1010"],
  ["a tagged template", "function tag(_: unknown): void {}\ntag`a`;", "VT1010"],
  ["a symbol", 'const key = Symbol("key");', "VT1010"],
  ["arguments", "function count() { return arguments; }", "VT1010"],
  ["a subclass of ValueType", 'import { ValueType } from "dotnet"; class Size extends ValueType {}', "VT3006"],
  ["a value of a static class", 'import type { Convert } from "dotnet"; function use(it: Convert) {}', "VT2001"],
  [
    "a type argument with no plain constructor",
    'import type { GenericPool, Texture2D } from "unity"; function use(pool: GenericPool<Texture2D>) {}',
    "VT3007",
  ],
  [
    "a type argument outside its bound",
    'import { EnumUtils } from "valheim"; import "unity"; EnumUtils.GetValues<string>();',
    "VT3007",
  ],
  [
    "a generator given straight to StartCoroutine",
    'import type { MonoBehaviour } from "unity"; function* fade() {}\nfunction use(it: MonoBehaviour) { it.StartCoroutine(fade()); }',
    "VT3016",
  ],
  ["a loop that stops short", "const a = new Array<number>(3);\nfor (let i = 0; i < 2; i++) a[i] = 1;", "VT1009"],
  [
    "a loop that reads ahead",
    "const a = new Array<number>(3);\nfor (let i = 0; i < 3; i++) a[i] = a[i + 1] ?? 1;",
    "VT1009",
  ],
  [
    "a loop whose calls can see the array",
    "const a = new Array<number>(3);\nfor (let i = 0; i < 3; i++) a[i] = last();\nfunction last() { return a[2] ?? 1; }",
    "VT1009",
  ],
  [
    "a loop whose getters can see the array",
    "class A { a: number[]; get b() { return this.a[1] ?? 1; }\nconstructor() { this.a = Array(2); for (let i = 0; i < 2; i++) this.a[i] = this.b; } }",
    "VT1009",
  ],
  ["an array that is not filled", "const sizes: number[] = Array(3);", "VT1009"],
  ["null beside undefined under ==", "function same(a: number | null, b?: number) { return a == b; }", "VT1004"],
  ["a pattern that is made at run time", "function find(text: string) { return new RegExp(text); }", "VT1008"],
  [
    "a method taken from an interface",
    "class Wolf { n = 1; get(): number { return this.n; } }\nconst wolf: { get: () => number } = new Wolf();\nconst { get } = wolf;",
    "VT2006",
  ],
  [
    "unlike arrays, met through other types",
    "const a = { items: [1], n: 1 };\nconst b: { items: number[] }[] = [a];\nconst c: { items: (number | string)[] }[] = b;\nconst d: { items: unknown[]; n?: number } = c[0]!;\nconsole.log(d.items.length);",
    "VT2003",
  ],
])("%s is refused at its line", (_, source, code) => {
  expect(new Set(codesOf(source))).toEqual(new Set([code]));
});

test("a project that says nothing of noUncheckedIndexedAccess may be written with or without it", () => {
  expect(codesOf("const sizes = [1];\nconsole.log(sizes[0] + 1);")).toEqual([]);
  expect(codesOf("const sizes = [1];\nlet first = sizes[0];\nfirst = undefined;")).toEqual([]);
});

test("a misspelt member of the game is told its right spelling, which the source does not contain", () => {
  const [refusal] = refusalsOf("sample", 'import { Time } from "unity"; console.log(Time.deltaTiem);');
  expect(String(refusal)).toContain("Did you mean 'deltaTime'?");
});

test("a hook that is overloaded or inherited is told where it is", () => {
  const advice = (fixture: string) => String(refusalsOf("sample", fixture)[0]);
  expect(advice(FIXTURES.overloadedHook)).toContain("`AddItem_GameObject_Int`");
  expect(advice(FIXTURES.overloadedHook.replace("AddItem", "GetWidth_Int"))).toContain("from `GetWidth`.");
  expect(advice(FIXTURES.inheritedHook)).toContain("`hooks.Character`");
});

test("two mods cannot share a name, in any case", () => {
  const entries = ["Same", "SAME"].map((name, at) => {
    const identity = `guid: "test.mod${at}", name: "${name}", version: "1.0.0"`;
    const entry = join(folder, `mod${at}.ts`);
    writeFileSync(
      entry,
      `import { defineMod } from "valheim-ts"; export default defineMod({ ${identity}, features: [] });`,
    );
    return entry;
  });
  expect(() => [...translateMods(folder, entries, stubs)]).toThrow('Two mods have the name "SAME"');
});

test.each([
  ["an assignment", "postfix(hooks.Inventory.GetWidth, (call) => (call.result = 2))", []],
  ["a call that gives something else", "postfix(hooks.Inventory.GetWidth, () => new Set<string>().add('a'))", []],
  ["true from a prefix", "prefix(hooks.ZNetScene.Awake, () => true)", []],
  [
    "a rounded product",
    "postfix(hooks.Inventory.GetWidth, (call) => { call.result = Math.round(call.result * 1.5); })",
    [],
  ],
  ["a skip behind a test", "prefix(hooks.ZNetScene.Awake, (call) => Number.isNaN(1) && call.skip())", []],
  ["its matcher", "transpiler(hooks.ZNetScene.Awake, (code) => code.End().InstructionEnumeration())", []],
  ["false as state", "around(hooks.ZNetScene.Awake, { prefix: () => false, postfix: (_, was) => {} })", []],
  ["false that nothing takes", "around(hooks.ZNetScene.Awake, { prefix: () => false, postfix: () => {} })", ["VT5001"]],
  ["a test from a prefix", "prefix(hooks.ZNetScene.Awake, () => Number.isNaN(1))", ["VT5001"]],
  ["a new result from a postfix", "postfix(hooks.Inventory.GetWidth, (call) => Math.max(call.result, 2))", ["VT5002"]],
])("a patch that returns %s draws the right warning, or none", (_, patch, codes) => {
  expect(codesOf(FIXTURES.patchResult.replace(/patches: \[.*\] \}/, `patches: [${patch}] }`))).toEqual(codes);
});

test("a delegate type argument keeps its CLR numbers, since EmitDelegate reads them", () => {
  const file = join(folder, "delegate.ts");
  writeFileSync(
    file,
    `import type { Func2 } from "dotnet"; import { Transpilers } from "harmony-dts"; import type { int } from "valheim-ts";
    Transpilers.EmitDelegate<Func2<int, int>>((n) => n * 2);`,
  );
  const csharp = translateProgram(file, stubs).files.map((each) => printFile(each));
  expect(csharp.join()).toContain("EmitDelegate<global::System.Func<int, int>>");
});

test("no two refusals share a code", () => {
  const codes = Object.values(CATALOGUE).map(({ code }) => code);
  expect([...new Set(codes)].filter((code) => /^VT\d{4}$/.test(code))).toEqual(codes);
});

test("one run reports the errors of every stage", () => {
  const source = [
    FIXTURES.var,
    FIXTURES.typeError.replace("count", "other"),
    FIXTURES.bigintRange,
    FIXTURES.objectAsText,
  ];
  expect(codesOf(source.join("\n"))).toEqual(["VT1003", "VT1001", "VT2012", "VT2004"]);
});

test.each([
  ["brackets", `const a = ${"(".repeat(50_000)}1${")".repeat(50_000)};`],
  ["operators", `const a = 1${" + 1".repeat(50_000)};`],
  ["blocks", `${"if (Math.random() > 0) {".repeat(20_000)}${"}".repeat(20_000)}`],
  ["functions", `const a = ${"() => ".repeat(20_000)}1;`],
  ["types", `let a: number${"[]".repeat(20_000)};`],
])("endlessly nested %s are refused", (_, source) => {
  expect(codesOf(source)).toEqual(["VT1011"]);
});

test.each([
  ["brackets", `const a = ${"(".repeat(245)}1${")".repeat(245)};`],
  ["calls", `function f(x: number): number { return x; }\nconst a = ${"f(".repeat(245)}1${")".repeat(245)};`],
  ["records", `const a = ${"{ a: ".repeat(90)}1${" }".repeat(90)};`],
  ["functions", `const a = ${"() => ".repeat(245)}1;`],
])("%s nested up to the limit compile", (_, source) => {
  expect(codesOf(source)).toEqual([]);
});

test.each([
  ["a misspelt patch target", "postfix(hooks.ZNetScene.Awkae, () => {})"],
  ["a wrong result type", 'postfix(hooks.Character.IsTamed, (call) => { call.result = "yes"; })'],
])("%s is a type error, which an editor shows", (_, patch) => {
  expect(codesOf(FIXTURES.featureDefinition.replace("{  }", `{ patches: [${patch}] }`))).toContain("VT1001");
});
