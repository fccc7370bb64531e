import { readFileSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Relations } from "../lower/patches/dependencies";
import type { LoweredMod, ModIdentity } from "../lower/patches/plugin";
import { type GameVersion, generateStubs, type StubOptions, type Stubs } from "../stubs";
import { dotnetSdk } from "../toolchain/dotnet";
import { emitAssembly, RefusedCSharp } from "./emit";
import { findMods } from "./find-mods";
import { newDraft, pluginsFolderOf, publishDraft } from "./output-folder";
import { projectFile } from "./project-file";
import { type TranslatedMod, translateMods } from "./translate-mods";

export interface BuildOptions extends StubOptions {
  /** Folders under `src`. The default is every one that has a `mod.ts`. */
  readonly mods?: readonly string[];
  /** The default is the project's `dist`. */
  readonly out?: string;
}

export interface BuiltMod extends ModIdentity, Relations {
  readonly gameVersion: GameVersion;
  readonly dll: string;
  /** The DLL as this build made it. Another build may replace the file at any time. */
  readonly image: Uint8Array;
  readonly featureCount: number;
  readonly patchCount: number;
}

/** Builds mods into `<out>/BepInEx/plugins`, with their C# in `<out>/csharp`. If any fails, neither folder changes. */
export async function buildMods(options: BuildOptions, knownStubs?: Stubs): Promise<BuiltMod[]> {
  const project = resolve(options.project);
  const out = resolve(options.out ?? join(project, "dist"));
  const entries = await findMods(project, options.mods);
  const [stubs] = await Promise.all([knownStubs ?? generateStubs(options), dotnetSdk()]);

  const draft = await newDraft(out);
  let isEvidence = false;
  try {
    const mods = await compileWhileTranslating(translateMods(project, entries, stubs), stubs, draft, out);
    const built = mods.map((mod) => describe(mod, stubs.version, draft, out));
    await publishDraft(
      draft,
      out,
      mods.map(({ name }) => name),
      `${out}${sep}`.startsWith(join(project, "dist", sep)),
    );
    return built;
  } catch (error) {
    isEvidence = error instanceof RefusedCSharp;
    throw error;
  } finally {
    if (!isEvidence) await rm(draft, { recursive: true, force: true });
  }
}

/** Roslyn compiles each mod, in its own process, while the next is being translated in this one. */
async function compileWhileTranslating(
  translated: Iterable<TranslatedMod>,
  stubs: Stubs,
  draft: string,
  out: string,
): Promise<LoweredMod[]> {
  const mods: LoweredMod[] = [];
  const failures: unknown[] = [];
  const compilations: Promise<unknown>[] = [];
  try {
    for (const { files, mod, resources, warnings } of translated) {
      for (const warning of warnings) console.warn(`${warning}\n`);
      mods.push(mod);
      // One of the libraries may be an earlier build of this very mod.
      const references = stubs.references.filter((path) => basename(path) !== `${mod.name}.dll`);
      const compilation = emitAssembly({
        files,
        sourceFolder: join(draft, mod.name),
        host: "plugin",
        // Not the copies in `dist/stubs`, which a build for another game may be replacing.
        references: references.map((path) => join(stubs.originals, basename(path))),
        resources,
        output: join(draft, `${mod.name}.dll`),
      });
      compilations.push(compilation.catch((error) => failures.push(error)));
      const folder = join(out, "csharp", mod.name);
      await writeFile(join(draft, mod.name, `${mod.name}.csproj`), projectFile({ folder, references, resources }));
      // Translating holds the thread, so the compiler's process is given a turn to start first.
      await setImmediate();
    }
  } finally {
    await Promise.all(compilations);
  }
  if (failures.length > 0) throw failures[0];
  return mods;
}

function describe(mod: LoweredMod, gameVersion: GameVersion, draft: string, out: string): BuiltMod {
  const { guid, name, version, dependencies, incompatibilities, features } = mod;
  return {
    guid,
    name,
    version,
    dependencies,
    incompatibilities,
    gameVersion,
    dll: join(pluginsFolderOf(out), `${name}.dll`),
    image: readFileSync(join(draft, `${name}.dll`)),
    featureCount: features.length,
    patchCount: features.reduce((total, feature) => total + feature.patchCount, 0),
  };
}
