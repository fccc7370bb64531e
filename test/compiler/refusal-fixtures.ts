import type { RefusalName } from "../../transpile/diagnostics/catalogue";

/** Stands before the token that a fixture must be refused at. */
export const MARK = "/*!*/";

const IN_MOD = `import { defineMod, embeddedText, feature } from "valheim-ts";
import { around, callTo, finalizer, hooks, postfix, prefix, transpiler } from "harmony-dts";
`;

function modWith(parts: string): string {
  return `${IN_MOD}const only = feature("only", { ${parts} });
export default defineMod({ guid: "a.b", name: "A", version: "1.0.0", features: [only] });`;
}

/** For each refusal, a program that raises it and no other. One that mentions `defineMod` is built as a mod. */
export const FIXTURES: Record<Exclude<RefusalName, "internal">, string> = {
  typeError: 'const /*!*/count: number = "three";',
  any: "function twice(value: /*!*/any): number { return value * 2; }",
  var: "/*!*/var count = 1;",
  looseEquality: "function isOne(value: string | number): boolean { return /*!*/value == 1; }",
  dynamicKeys: "class Pen { size?: number }\n/*!*/delete new Pen().size;",
  async: "/*!*/async function wait() {}",
  regex: "const doubled = /*!*//(.)\\1/i;",
  arrayHole: "const items = /*!*/new Array<number>(3);",
  syntax: "/*!*/namespace Tools { export const count = 1; }",
  nesting: `const deep = ${"(".repeat(253)}/*!*/${"(".repeat(50)}1${")".repeat(303)};`,
  importCycle: '/*!*/import "./importCycle";',
  usedBeforeSet: "function read(): number { return late; }\n/*!*/read();\nconst late = Math.random();",
  noImplementation: 'import { beep } from "./declared"; /*!*/beep();',
  jumpFromFinally: "function pick(): number { try { return 1; } finally { /*!*/return 2; } }",
  localClass: "function make(): void { /*!*/class Inner {} }",

  constructorResult: "class Pen { constructor(other?: Pen) { if (other) return /*!*/other; } }",
  jsonImport: '/*!*/import "./prices.json";',

  unsupportedType: "function /*!*/use(key: symbol): void {}",
  conversion: "class Cat { legs = 4; }\nclass Dog { legs = 4; }\nconst pet: Cat = /*!*/new Dog();",
  sharedContainer: "const counts = [1, 2];\nconst mixed: (number | string)[] = /*!*/counts;",
  objectAsText: "console.log(/*!*/new Map<string, number>());",
  operator: "function size(value: string | string[]): number { return /*!*/value.length; }",
  unboundMethod: "class Bell { ring(): void {} }\nconst ring = /*!*/new Bell().ring;",
  iterator: "function* steps(): Generator<number> { try { yield 1; } finally { /*!*/yield 2; } }",
  this: "function size(this: { size: number }): number { return /*!*/this.size; }",
  override: "class Base { run(): void {} }\nclass Fast extends Base { run(/*!*/speed?: number): void {} }",
  endlessGeneric:
    "function /*!*/grow<T>(value: T, times: number): void { if (times > 0) grow([value], times - 1); }\ngrow(1, 3);",
  bigintRange: "const id = /*!*/9223372036854775808n;",
  spreadArgument: "function add(a = 0, b = 0): number { return a + b; }\nconst few: [number?] = [];\nadd(/*!*/...few);",
  recursiveType: "type Tree = Tree[];\nfunction /*!*/count(tree: Tree): void {}",

  jsonType: 'JSON.parse("{}") as /*!*/{ seen: Set<string> };',

  structIdentity: 'import { Vector3 } from "unity"; console.log(/*!*/Vector3.zero === Vector3.up);',
  cellEscapes: 'import { out } from "valheim-ts"; const cell = out<number>(); console.log(/*!*/cell === undefined);',
  typeArgument: 'import { List } from "dotnet"; /*!*/new List<number>();',
  gameBase:
    'import { MonoBehaviour } from "unity"; class Glow extends MonoBehaviour { /*!*/constructor() { super(); } }',
  notSubscribable:
    'import { subscribe } from "valheim-ts"; let handler = (): void => {}; subscribe(/*!*/handler, () => {});',

  closedBase: 'import { GameObject } from "unity"; class Thing extends /*!*/GameObject {}',
  constraint: 'import type { NativeArray } from "unity";\nfunction /*!*/use(names: NativeArray<string>): void {}',
  ownEnum: 'import { List } from "dotnet"; enum Mode { Off, On }\n/*!*/new List<Mode>();',
  genericNumber:
    'import type { int } from "valheim-ts"; import { List } from "dotnet";\nclass Tally<T> { clear(): void { /*!*/new List<T>(); } }\nnew Tally<int>();',
  numberAsObject:
    'import { ManualLogSource } from "bepinex-types"; import "dotnet";\nfunction note(log: ManualLogSource): void { log.LogInfo(/*!*/3); }',
  gameInterface:
    'import "unity"; import type { IPlaced } from "valheim";\nconst mark: IPlaced = /*!*/{ OnPlaced: () => {} };',
  structOperator: 'import { Vector3 } from "unity"; console.log(/*!*/Vector3.zero < Vector3.up);',
  gameOverride:
    'import { MonoBehaviour } from "unity"; class Glow extends MonoBehaviour { /*!*/CancelInvoke(): void {} }',
  superFirst:
    'import "dotnet"; import { Inventory } from "valheim";\nclass Bag extends Inventory { constructor() { /*!*/const side = 2; super("bag", null, side, side); } }',
  structMutation: 'import { Vector3 } from "unity"; Vector3.one./*!*/Normalize();',
  bareGenerator:
    'import { MonoBehaviour } from "unity"; class Glow extends MonoBehaviour { */*!*/Start() { yield 1; } }',

  modDefinition: `${IN_MOD}export default defineMod({ guid: /*!*/"no spaces", name: "A", version: "1.0.0", features: [] });`,
  featureDefinition: modWith("").replace("[only]", "[only, /*!*/only]"),
  patchDefinition: `let after = (): void => {};\n${modWith("patches: [postfix(hooks.ZNetScene.Awake, /*!*/after)]")}`,
  patchCallEscapes: modWith("patches: [postfix(hooks.ZNetScene.Awake, (call) => { const kept = /*!*/call; })]"),
  unknownHook: modWith("patches: [postfix(hooks./*!*/Unheard.Of, () => {})]"),
  patchOptions: modWith("patches: [postfix(hooks.ZNetScene.Awake, () => {}, { priority: /*!*/Math.random() })]"),
  callToFunction: modWith("start: () => { callTo(/*!*/() => {}); }"),
  dependency: modWith("").replace("features:", 'dependencies: [{ guid: "c.d", version: /*!*/"2" }], features:'),
  undeclaredPlugin: modWith('requires: [/*!*/"other.mod"]'),
  unknownAsset: modWith('start: () => { embeddedText(/*!*/"prices.json"); }'),
  overloadedHook: modWith("patches: [postfix(hooks.Inventory./*!*/AddItem, () => {})]"),
  inheritedHook: modWith("patches: [postfix(hooks.Player./*!*/IsTamed, () => {})]"),

  finalizerResult: modWith("patches: [finalizer(hooks.ZNetScene.Awake, () => /*!*/null)]"),
  transpilerResult: modWith("patches: [transpiler(hooks.ZNetScene.Awake, (code) => /*!*/[...code.Instructions()])]"),
  prefixResult: modWith(
    "patches: [prefix(hooks.Character.IsTamed, (call) => { call.result = true; return /*!*/false; })]",
  ),
  patchResult: modWith("patches: [postfix(hooks.Inventory.GetWidth, (call) => /*!*/call.result * 2)]"),
  fractionAsInteger: modWith("patches: [postfix(hooks.Inventory.GetWidth, (call) => { /*!*/call.result *= 1.5; })]"),
  uncheckedSearch:
    'import { List } from "dotnet";\nconst found = /*!*/new List<string>().Find((name) => name === "a");\nconsole.log(found.length);',
  jsonUtility: 'import { JsonUtility } from "unity"; const saved = { tags: ["a"] };\n/*!*/JsonUtility.ToJson(saved);',
  needsPlugin: 'import { featureFaults } from "valheim-ts"; /*!*/featureFaults();',
};
