import { readdirSync } from "node:fs";
import { join } from "node:path";
import { frameworkReferences } from "../toolchain/nuget";
import { findGameFolders } from "./game-folder";
import { type GameVersion, type Manifest, rowsFor } from "./manifest";
import { type AssemblySource, listAssemblies } from "./metadata-tool";
import { assignAliases, moduleOf } from "./modules";
import { requiredKeys } from "./row-needs";
import { parseRows, type Row, type Rows } from "./rows";

const GAME_ASSEMBLY = /^assembly_[a-z]+\.dll$/;
const LIBRARY =
  /^(UnityEngine\..+|Unity\.(TextMeshPro|InputSystem)|gui_framework|Splatform|SoftReferenceableAssets)\.dll$/;

/** The whole API of an installed game, as manifest text. The manifest stands in for a BepInEx that is not installed. */
export async function listGame(folder: string, manifest: Manifest): Promise<string> {
  const { managed, bepinex } = findGameFolders(folder);
  const files = readdirSync(managed).sort();
  const publicPart = (path: string): AssemblySource => ({ path, includePrivate: false });
  const listing = await listAssemblies([
    ...(await frameworkReferences()).map(publicPart),
    ...files
      .filter((name) => GAME_ASSEMBLY.test(name))
      .map((name) => ({ path: join(managed, name), includePrivate: true })),
    ...files.filter((name) => LIBRARY.test(name)).map((name) => publicPart(join(managed, name))),
    ...(bepinex ? ["BepInEx.dll", "0Harmony.dll"].map((name) => publicPart(join(bepinex, name))) : []),
  ]);
  return bepinex ? listing : listing + loaderLines(rowsFor(manifest, "1.0")).join("\n");
}

/** Parses a listing, without the rows that need a type that neither .NET Framework 4.7.2 nor the listing has. */
export function usableRows(listing: string): Rows {
  const rows = parseRows(listing, "the game's listing");
  // A delegate whose `Invoke` has gone goes too. Dropping a row can strand others, so this repeats until none is dropped.
  const bareDelegates = new Set<string>();
  for (let size = -1; size !== rows.size; ) {
    size = rows.size;
    for (const row of rows.values()) {
      if (requiredKeys(row).some((key) => !rows.has(key))) rows.delete(row.key);
      else if (row.kind === "type" && row.type.kind === "delegate") bareDelegates.add(row.key);
      else if (row.kind === "member") bareDelegates.delete(row.member.owner);
    }
    for (const key of bareDelegates) rows.delete(key);
  }
  assignAliases(rows);
  return rows;
}

/** By a type that 1.0 added. */
export function detectVersion(rows: Rows): GameVersion {
  return rows.has("SimulationDistance") ? "1.0" : "0.221.12";
}

/** The rows of BepInEx and Harmony. */
function loaderLines(rows: Rows): string[] {
  const assemblyOf = (row: Row | undefined): string => {
    if (row?.kind === "member") return assemblyOf(rows.get(row.member.owner));
    return row?.kind === "type" ? row.type.assembly : (row?.key.slice(1) ?? "");
  };
  return [...rows.values()]
    .filter((row) => ["bepinex-types", "harmony-dts"].includes(moduleOf(assemblyOf(row))))
    .map((row) => row.line);
}
