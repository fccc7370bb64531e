// Lets an object be used as another type without a copy.
import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { Scope } from "../scope";
import { lineage, sameClass, supertypes } from "../types/hierarchy";
import { addImplementer, mergeShapes, shareArguments } from "../types/join";
import type { Shape } from "../types/layouts";
import { present, type Type } from "../types/type";
import { type Coercion, convert } from "./convert";
import type { Value } from "./value";

export function shareRecords(scope: Scope, from: Shape, to: Shape, site: ts.Node, again: Coercion): void {
  mergeShapes(scope.types, from, to);
  if (from === to || again !== convert) return;
  for (const [name, wanted] of to.properties) {
    const [held, needed] = [present(from.properties.get(name) ?? wanted), present(wanted)];
    // A slot of two unlike collections is an `object`, and neither could be read as the other.
    const isUnlike =
      held.kind === needed.kind && ["array", "map", "set"].includes(held.kind) && !scope.types.same(held, needed);
    // Converted for its effect alone: that makes the two alike, or refuses them.
    if (isUnlike && from.layout.shapes.length === 2)
      convert(scope.branch(), { code: cs.NULL, type: held }, needed, site);
  }
}

export function shareObject(scope: Scope, value: Value, target: Type): Value | undefined {
  const { types } = scope;
  const { type } = value;
  // Explicit, so that C# sees the same type as we do when it picks an overload or types a conditional.
  const upcast = (): Value => ({ code: cs.cast(scope.csType(target), value.code), type: target });
  if (type.kind === "class" && target.kind === "record") {
    addImplementer(types, target.shape, type);
    return upcast();
  }
  if (type.kind === "record") {
    const { classes } = type.shape;
    const isAlwaysTarget =
      classes.length > 0 && classes.every((member) => lineage(types, member).some((each) => sameClass(each, target)));
    return isAlwaysTarget ? upcast() : undefined;
  }
  if (
    type.kind === target.kind &&
    (type.kind === "array" || type.kind === "map" || type.kind === "set") &&
    "args" in target
  ) {
    return shareArguments(types, type, target) ? { code: value.code, type: target } : undefined;
  }
  if (type.kind === "clrArray") return sharesClrArray(scope, type.element, target) ? upcast() : undefined;
  const base = supertypes(types, type).find((each) =>
    each.kind === "class" ? sameClass(each, target) : types.same(each, target),
  );
  if (base?.kind === "class" && target.kind === "class" && !shareArguments(types, base, target)) return undefined;
  return base && upcast();
}

function sharesClrArray(scope: Scope, element: Type, target: Type): boolean {
  const isCollectionInterface =
    target.kind === "clr" &&
    target.name.startsWith("System.Collections.") &&
    scope.types.game.kindOf(target) === "interface";
  return isCollectionInterface && target.args.every((arg) => scope.types.same(arg, element));
}
