import type { ts } from "ts-morph";
import { FRAMEWORK_ASSEMBLIES } from "../../toolchain/nuget";
import { assemblyOf, bindingEntry } from "../interop/binding-entry";
import type { Pass } from "../pass";

export interface Reach {
  readonly modules: readonly ts.SourceFile[];
  readonly gameUses: readonly string[];
}

/** Everything that a top-level statement can come to run, by the names that it mentions. */
export function reachOf(pass: Pass, start: ts.Node): Reach {
  const { program, game } = pass.types;
  const units = new Set([start]);
  for (const unit of units) {
    for (const mentioned of pass.variables.mentionedBy(unit)) units.add(mentioned);
  }
  const keys = new Set([...units].flatMap((unit) => [...(pass.gameUses.get(unit) ?? [])]));
  // Looking up a member looks up its type as well.
  const owners = new Set([...keys].map((key) => game.api.members.get(key)?.owner));
  const mayChange = (key: string): boolean => {
    const assembly = assemblyOf(game.api, key);
    return assembly !== undefined && !FRAMEWORK_ASSEMBLIES.includes(assembly);
  };
  const gameUses = [...keys]
    .filter((key) => mayChange(key) && !owners.has(key))
    .map((key) => bindingEntry(game.api, key));
  const files = new Set([...units].map((unit) => unit.getSourceFile()));
  return { modules: program.modules.filter((file) => files.has(file)), gameUses: gameUses.sort() };
}
