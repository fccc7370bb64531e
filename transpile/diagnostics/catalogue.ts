export interface CatalogueEntry {
  /** Permanent: people search for it, so a code is never renumbered or reused. */
  readonly code: `VT${number}`;
  /** `{0}` and `{1}` stand for the details of one occurrence. */
  readonly reason: string;
  readonly fix: string;
}

function entry(code: CatalogueEntry["code"], reason: string, fix: string): CatalogueEntry {
  return { code, reason, fix };
}

export function isWarning(code: string): boolean {
  return code.startsWith("VT5");
}

/** All that the compiler says of a program. 1xxx: syntax. 2xxx: values. 3xxx: game calls. 4xxx: mods. 5xxx: warnings. */
export const CATALOGUE = {
  typeError: entry(
    "VT1001",
    "TypeScript rejects this: {0}",
    "Mend it as your editor suggests. A built-in that TypeScript cannot find here is not supported.",
  ),
  any: entry(
    "VT1002",
    "This has the type `any`, which says nothing of how to store it.",
    "Write its type, or use `unknown` and narrow it.",
  ),
  var: entry("VT1003", "`var` is not supported.", "Use `const` or `let`."),
  looseEquality: entry(
    "VT1004",
    "`==` and `!=` would convert between `{0}` and `{1}`. They are supported within one type, and against `null` or `undefined`.",
    "Use `===` or `!==`.",
  ),
  dynamicKeys: entry(
    "VT1006",
    "The fields of this kind of object are fixed, so {0} is not supported.",
    "Use an object literal, or a `Map`.",
  ),
  async: entry(
    "VT1007",
    "`async` and `await` are not supported.",
    "Write a generator, and start it with `plugin().StartCoroutine(coroutine(steps()))`.",
  ),
  regex: entry(
    "VT1008",
    "This regular expression cannot be translated for .NET, because {0}.",
    "Write it as a literal without that part, or use string methods such as `indexOf` and `split`.",
  ),
  arrayHole: entry(
    "VT1009",
    "Arrays cannot have holes.",
    "Give every element a value, as in `new Array<number>(n).fill(0)`, or with a plain `for` loop straight after it.",
  ),
  syntax: entry("VT1010", "{0} is not supported.", "Say it with the constructs that the language page lists."),
  nesting: entry(
    "VT1011",
    "This nests more than {0} levels deep.",
    "Move the inner parts into named constants or functions.",
  ),
  importCycle: entry(
    "VT1012",
    "This import closes a cycle of modules that need each other's values: {0}.",
    "Move what they share into a third module, or use `import type`.",
  ),
  usedBeforeSet: entry(
    "VT1013",
    "This runs code that reads `{0}` before its declaration has run.",
    "Move the declaration of `{0}` above this line.",
  ),
  noImplementation: entry(
    "VT1014",
    "`{0}` is only declared, so there is no code to compile for it.",
    "Import it from a `.ts` file that implements it. An npm package must come with its TypeScript source.",
  ),
  jumpFromFinally: entry(
    "VT1015",
    "`return`, `break` and `continue` cannot leave a `finally` block.",
    "Set a variable in the block, and jump after it.",
  ),
  localClass: entry(
    "VT1016",
    "A class must be a named declaration at the top level of a module.",
    "Move it there, and pass what it needs to its constructor.",
  ),

  constructorResult: entry(
    "VT1017",
    "A constructor cannot return another object.",
    "Use a static method that returns the object.",
  ),

  jsonImport: entry(
    "VT1018",
    "A `.json` file cannot be imported.",
    "Write the data as a constant in a `.ts` file, or move the file to `assets` and use `JSON.parse(embeddedText(name)) as T`.",
  ),

  unsupportedType: entry(
    "VT2001",
    "Values of the type `{0}` have no C# form.",
    "Use numbers, strings, records, classes, arrays, `Map` and `Set`.",
  ),
  conversion: entry(
    "VT2002",
    "`{0}` cannot be used as `{1}`, although their members match.",
    "Declare the relation with `extends`, or build a new value of the wanted type.",
  ),
  sharedContainer: entry(
    "VT2003",
    "`{0}` and `{1}` store their items differently, so one cannot be shared as the other.",
    "Give both the same item type, or pass a copy such as `[...items]`.",
  ),
  objectAsText: entry(
    "VT2004",
    "`{0}` has no text form here.",
    "Print its fields, `join` its items, or give the class a `toString` method and call it.",
  ),
  operator: entry("VT2005", "`{0}` is not supported on `{1}`.", "Narrow or convert the value first."),
  unboundMethod: entry(
    "VT2006",
    "`{0}` is used here without being called, which loses its `this` or its overload.",
    "Wrap it in an arrow function that calls it.",
  ),
  iterator: entry(
    "VT2007",
    "{0} is not supported.",
    "Write a generator that returns `Generator<T>`, and keep the jump or the `yield` outside the `try`.",
  ),
  this: entry(
    "VT2009",
    "`this` depends here on how the function is called.",
    "Use a class with methods, or name the object.",
  ),
  override: entry(
    "VT2010",
    "`{0}` takes a parameter that the method it overrides lacks.",
    "Add the parameter to the base method too.",
  ),
  endlessGeneric: entry(
    "VT2011",
    "This generic code needs ever larger types, and each is compiled separately.",
    "Recurse with the same type arguments.",
  ),
  bigintRange: entry(
    "VT2012",
    "A `bigint` has 64 bits here, and this one needs more.",
    "Keep it between -(2n ** 63n) and 2n ** 63n - 1n.",
  ),
  spreadArgument: entry(
    "VT2013",
    "Only an array given to a rest parameter, or a tuple, can be spread into a call.",
    "Pass the arguments one by one.",
  ),
  recursiveType: entry(
    "VT2014",
    "This type contains itself, but not through a field or as one of several kinds of item, so its C# form would never end.",
    "Put the recursion in a field: `interface Tree { children: Tree[] }`.",
  ),

  jsonType: entry(
    "VT2015",
    "`{0}` has no JSON form.",
    "Use numbers, strings, booleans, `null`, arrays and records, and name the type in full where JSON is parsed.",
  ),

  structIdentity: entry(
    "VT3001",
    "`{0}` is a struct, which has no identity to compare.",
    "Use `Equals`, or compare its fields.",
  ),
  cellEscapes: entry(
    "VT3002",
    "A cell from `out` or `ref` must be a `const`, or a parameter of a function that the game calls. It can only be passed to the game or used through `value`.",
    "Pass `cell.value` around instead.",
  ),
  typeArgument: entry(
    "VT3003",
    "The game needs to know the exact CLR type here, and `{0}` does not say.",
    "Write the type argument, using `int`, `float` and the like for numbers: `new List<int>()`, `box<float>(x)`.",
  ),
  gameBase: entry(
    "VT3004",
    "Unity creates a `{0}` by itself, so a class that extends it cannot have a constructor.",
    "Use field initialisers, and in a component, `Awake`.",
  ),
  notSubscribable: entry(
    "VT3005",
    "An event can only be the first argument of `subscribe`, which takes only events and delegate fields.",
    "Write `subscribe(owner.member, handler)`.",
  ),

  ownEnum: entry(
    "VT3008",
    "`{0}` is a TypeScript enum, which is only a number to the game and not a CLR enum.",
    "For a setting, use `enumSetting`. Elsewhere, write `int` as the type argument.",
  ),
  genericNumber: entry(
    "VT3009",
    "`{0}` stands for a number here, and does not say which CLR number that is.",
    "Call the generic function with `<float>` or `<int>`. A generic class does not keep these names.",
  ),
  numberAsObject: entry(
    "VT3010",
    "This number goes to the game as an `object`, so its CLR type is not known.",
    "Use the overload that is named for a number type, such as `Append_int`, or write `box<int>(x)`.",
  ),
  gameInterface: entry(
    "VT3011",
    "An object literal cannot be used as the game's `{0}`.",
    "Write a class that `implements {0}`.",
  ),
  structOperator: entry(
    "VT3012",
    "`{0}` is not supported on the game's `{1}`, whose operators are methods here.",
    "Call the method for it, such as `CompareTo`, `add` or `sub`.",
  ),
  closedBase: entry(
    "VT3006",
    "`{0}` cannot be extended here, because {1}.",
    "Keep one in a field, or patch its methods. An abstract member needs an override.",
  ),
  constraint: entry("VT3007", "This type argument must be a {1}, and `{0}` is not.", "Give a type that is a {1}."),

  gameOverride: entry(
    "VT3013",
    "The game's `{0}` cannot be overridden here, because {1}.",
    "Give this member another name. Patch a method that is not virtual, and assign to a field of the game.",
  ),
  structMutation: entry(
    "VT3015",
    "`{0}` changes a struct in place, and structs are immutable here.",
    "`with{0}` returns a changed copy. Assign that: `hit.m_damage = hit.m_damage.with{0}(...)`.",
  ),
  superFirst: entry(
    "VT3014",
    "Under a game class, `super(...)` must be the first statement, and cannot assign to a parameter or use one whose default has effects.",
    "Work out its arguments in a function, and call that inside the brackets.",
  ),
  bareGenerator: entry(
    "VT3016",
    "Unity cannot run a generator by itself.",
    "Start it with `StartCoroutine(coroutine(steps()))`. In a component, do that from an ordinary method such as `Start(): void`.",
  ),

  modDefinition: entry(
    "VT4001",
    "{0}",
    "End `mod.ts` with `export default defineMod({ guid, name, version, features })`, with literal values.",
  ),
  featureDefinition: entry(
    "VT4002",
    "{0}",
    'Write `export const name: Feature = feature("name", { ... })` at the top level, and list it in the mod after those it requires.',
  ),
  patchDefinition: entry(
    "VT4003",
    "A patch must be written in a feature's `patches`, with a member of `hooks` or a `computedHook`, and a function or the name of one.",
    "Write `patches: [postfix(hooks.Type.Method, (call) => handle(call.self))]`.",
  ),
  patchCallEscapes: entry(
    "VT4004",
    "The patch's parameter stands for Harmony's arguments, so it cannot be stored, destructured, passed on or used in a closure.",
    "Use its members: `const self = call.self`, `handle(call.args.name, call.result)`.",
  ),
  needsPlugin: entry(
    "VT4005",
    "`{0}` exists only in a mod, not in a plain program.",
    "Build it as a mod with `valheim-ts build`.",
  ),

  unknownHook: entry(
    "VT4006",
    "`{0}` is not among the game methods that this project knows.",
    "Check its spelling. If it is new in 1.0, name your game's folder in package.json.",
  ),

  patchOptions: entry(
    "VT4007",
    "A patch's options must be written in place, as constants.",
    'Write `{ priority: Priority.High, before: ["other.mod"], after: ["third.mod"] }`, or a whole number as the priority.',
  ),
  callToFunction: entry(
    "VT4008",
    "`callTo` needs the name of a top-level function that is not generic and has no rest parameter.",
    "Declare it with the types that are on the stack: `function doubled(amount: float): float`.",
  ),
  dependency: entry(
    "VT4009",
    "{0}",
    'Write `dependencies: [{ guid: "other.mod", version: "1.2.0", optional: true }]` and `incompatibilities: ["third.mod"]`.',
  ),
  undeclaredPlugin: entry(
    "VT4010",
    "The mod uses the plugin `{0}`, and does not list it.",
    'Add `{ guid: "{1}" }` to `dependencies` in `defineMod`, with `optional: true` if players can do without it.',
  ),
  unknownAsset: entry(
    "VT4011",
    "There is no `{0}` in the `assets` folder beside `mod.ts`.",
    "Give its path from that folder, with `/` and in the same letter case.",
  ),
  overloadedHook: entry(
    "VT4012",
    "There is no hook `{0}`. A hook names its parameters' types if, and only if, the method has overloads.",
    "Choose from {1}.",
  ),
  inheritedHook: entry(
    "VT4013",
    "`{0}` inherits `{1}` from `{2}`, so it has no method of its own to patch.",
    "Patch it in `hooks.{2}`, and test `call.self instanceof {0}`.",
  ),

  prefixResult: entry(
    "VT5001",
    "What a prefix returns has no effect, so `false` does not skip the game's method as it does in C#.",
    "Call `call.skip()`, and return nothing.",
  ),
  patchResult: entry(
    "VT5002",
    "What a patch returns has no effect.",
    "Assign it to `call.result`. To hand a value from a prefix to a postfix, use `around`.",
  ),
  fractionAsInteger: entry(
    "VT5003",
    "The game takes a whole number here, and a fraction throws a `RangeError`.",
    "Round it with `Math.round` or `Math.trunc`.",
  ),
  uncheckedSearch: entry(
    "VT5004",
    "`{0}` gives `null` when it finds nothing, although its type does not say so.",
    "Test the result, or write `?.` after it.",
  ),
  jsonUtility: entry(
    "VT5005",
    "Unity's `JsonUtility` does not know how `{0}` is stored, and leaves out its arrays and nested objects.",
    "Use `JSON.stringify(value)` and `JSON.parse(text) as T`.",
  ),
  finalizerResult: entry(
    "VT5006",
    "What a finalizer returns has no effect, so it does not swallow or replace the exception as it does in C#.",
    "Assign to `call.exception`: `null` swallows it.",
  ),
  transpilerResult: entry(
    "VT5007",
    "What a transpiler returns or yields has no effect, so these instructions do not reach the method.",
    "Change the `CodeMatcher` that it is given, or the list that `code.Instructions()` returns.",
  ),

  internal: entry(
    "VT9001",
    "valheim-ts failed on this code, which is a bug in valheim-ts: {0}",
    "Write it in another way, and report the line.",
  ),
} as const satisfies Record<string, CatalogueEntry>;

export type RefusalName = keyof typeof CATALOGUE;
