// What makes a set of modules a plugin. The compiler reads these calls; they must stand at the top level of a module.
declare module "valheim-ts" {
  export interface Patch {
    readonly patchBrand: never;
  }

  export interface Feature {
    readonly featureBrand: never;
  }

  /** An exception in a patch or a callback is logged once, with its `.ts` line, and the game carries on. */
  export interface FeatureParts {
    /** What must be running for this to run: features from earlier in the mod's list, and GUIDs of its dependencies. */
    readonly requires?: readonly (Feature | string)[];
    /** Calls of `prefix`, `postfix`, `finalizer`, `around` and `transpiler`, written in place. */
    readonly patches?: readonly Patch[];
    /** Runs once when the plugin loads, after the patches are applied. If it throws, the feature is switched off. */
    readonly start?: () => void;
    readonly update?: () => void;
    readonly fixedUpdate?: () => void;
    readonly lateUpdate?: () => void;
    readonly gui?: () => void;
    /** Runs when the plugin is destroyed. */
    readonly stop?: () => void;
  }

  /** A part of a mod that is applied whole or not at all: `export const hazards: Feature = feature("hazards", {...})`. */
  export function feature(name: string, parts: FeatureParts): Feature;

  /** Another plugin, which BepInEx starts before this one. */
  export interface Dependency {
    readonly guid: string;
    /** The oldest version that will do, such as `2.20.0`. */
    readonly version?: string;
    /** Lets the mod load without it. The features that use it are then off. */
    readonly optional?: boolean;
    /** Its package, such as `ValheimModding-Jotunn-2.20.0`, for the manifest that `valheim-ts package` writes. */
    readonly thunderstore?: string;
  }

  export interface ModDefinition {
    /** Names the config file, so it must never change. */
    readonly guid: string;
    /** Shown in the log and in config editors. Without its spaces and punctuation, it names the DLL. */
    readonly name: string;
    /** Three numbers, such as `1.0.0`. */
    readonly version: string;
    readonly features: readonly Feature[];
    readonly dependencies?: readonly Dependency[];
    /** GUIDs of plugins. BepInEx does not load this mod beside any of them. */
    readonly incompatibilities?: readonly string[];
  }

  export interface Mod {
    readonly modBrand: never;
  }

  /** The default export of a mod's `mod.ts`. */
  export function defineMod(definition: ModDefinition): Mod;

  /** The running plugin, for its `Config` and `Info`. Write to its log with `console.log`, `warn` and `error`. */
  export function plugin(): import("bepinex-types").BaseUnityPlugin;

  /** One line for each feature that is switched off, with the cause. */
  export function featureFaults(): string[];

  /** A file from the `assets` folder beside `mod.ts`, all of which goes inside the DLL: `embeddedBytes("icons/axe.png")`. */
  export function embeddedBytes(name: string): ClrArray<byte>;

  /** A text file from the `assets` folder beside `mod.ts`. */
  export function embeddedText(name: string): string;

  /** The names of all the files from the `assets` folder. */
  export function embeddedFiles(): string[];

  /** A generator as a Unity coroutine: `plugin().StartCoroutine(coroutine(fade()))`. `yield null` waits for a frame. */
  export function coroutine(steps: Generator<unknown>): import("dotnet").System_Collections_IEnumerator;
}

declare module "harmony-dts" {
  import type { Exception, ILGenerator, MethodBase } from "dotnet";
  import type { Patch } from "valheim-ts";

  /** A method that can be patched. Each one is a property of the generated `hooks`. */
  export interface Hook<Self, Args, Result> {
    readonly hookBrand: (self: Self, args: Args, result: Result) => void;
  }

  /** One call of the patched method. Use its members in place: it cannot be stored, passed on or captured. */
  export interface PatchCall<Self, Args, Result> {
    readonly self: Self;
    /** A prefix may assign to these. */
    readonly args: Args;
    result: Result;
    /** The method that was called, which tells those of a `computedHook` apart. */
    readonly method: MethodBase;
  }

  export interface PrefixCall<Self, Args, Result> extends PatchCall<Self, Args, Result> {
    /** Keeps the game's own method from running, unless the patch then throws. */
    skip(): void;
    /** Whether a prefix has skipped the method already: Harmony's `!__runOriginal`. HarmonyX runs the later ones anyway. */
    readonly isSkipped: boolean;
  }

  export interface FinalizerCall<Self, Args, Result> extends PatchCall<Self, Args, Result> {
    /** What the method threw, or `null`. Assign `null` to swallow it, or another exception to throw that instead. */
    exception: Exception | null;
  }

  /** The parameter of a named prefix: `function limit(call: PrefixOf<typeof hooks.Player.UseStamina>): void`. */
  export type PrefixOf<Target> = Target extends Hook<infer S, infer A, infer R> ? PrefixCall<S, A, R> : never;

  /** The parameter of a named postfix. */
  export type PostfixOf<Target> = Target extends Hook<infer S, infer A, infer R> ? PatchCall<S, A, R> : never;

  /** The parameter of a named finalizer. */
  export type FinalizerOf<Target> = Target extends Hook<infer S, infer A, infer R> ? FinalizerCall<S, A, R> : never;

  export interface PatchOptions {
    /** A member of `Priority`, or a number from 0 (last) to 800 (first). The default is 400. */
    readonly priority?: number;
    /** The Harmony ids, which are usually the GUIDs, of mods whose patches are to run after this one. */
    readonly before?: readonly string[];
    /** The same, of mods whose patches are to run first. */
    readonly after?: readonly string[];
  }

  /**
   * Methods that are found when the mod starts. State the types that the patch uses, with arguments by name:
   * `computedHook<Character, { dt: float }, boolean>(find)`. If a method is missing or has other types, the feature is off.
   */
  export function computedHook<Self = void, Args extends object = object, Result = void>(
    find: () => readonly (MethodBase | null)[],
  ): Hook<Self, Args, Result>;

  /** Runs before the method. To keep that from running, call `call.skip()`: returning `false` does nothing. */
  export function prefix<Self, Args, Result>(
    target: Hook<Self, Args, Result>,
    patch: (call: PrefixCall<Self, Args, Result>) => void,
    options?: PatchOptions,
  ): Patch;

  /** Runs after the method, unless that throws. To change the result, assign to `call.result`. */
  export function postfix<Self, Args, Result>(
    target: Hook<Self, Args, Result>,
    patch: (call: PatchCall<Self, Args, Result>) => void,
    options?: PatchOptions,
  ): Patch;

  /** Runs after the method and its postfixes, whether or not they throw. */
  export function finalizer<Self, Args, Result>(
    target: Hook<Self, Args, Result>,
    patch: (call: FinalizerCall<Self, Args, Result>) => void,
    options?: PatchOptions,
  ): Patch;

  /** Harmony's `__state`: what the prefix returns goes to the others in the same call. If it throws, they do not run. */
  export function around<Self, Args, Result, State>(
    target: Hook<Self, Args, Result>,
    patches: {
      readonly prefix: (call: PrefixCall<Self, Args, Result>) => State;
      readonly postfix?: (call: PatchCall<Self, Args, Result>, state: State) => void;
      readonly finalizer?: (call: FinalizerCall<Self, Args, Result>, state: State) => void;
    },
    options?: PatchOptions,
  ): Patch;

  /** Rewrites the method's IL. If it throws, or changes nothing in a member of `hooks`, the feature is off. */
  export function transpiler<Self, Args, Result>(
    target: Hook<Self, Args, Result>,
    rewrite: (code: CodeMatcher, method: MethodBase, generator: ILGenerator) => void,
    options?: PatchOptions,
  ): Patch;

  /** The instruction that calls a top-level function. Its types say what is on the stack, so write `int` or `float`. */
  export function callTo(target: (...args: never[]) => unknown): CodeInstruction;
}
