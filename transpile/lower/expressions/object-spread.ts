import { ts } from "ts-morph";
import { unionMembers } from "../../check/checked-types";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { classLineage, ownMembers, propertyName } from "../types/hierarchy";
import { addSlot } from "../types/join";
import { describe, present, type RecordType, UNDEFINED } from "../types/type";
import { split } from "../values/absence";
import { narrow } from "../values/convert";
import { strictlyEqual } from "../values/equality";
import { pin, UNDEFINED_VALUE, type Value } from "../values/value";
import { slotFor, storeSlot } from "./object-literal";
import { read } from "./place";
import { propertyPlace } from "./property";

interface SpreadField {
  readonly name: string;
  readonly mayBeMissing: boolean;
}

/** Copies the fields of `source` into a record that is being built. */
export function spreadInto(
  scope: Scope,
  record: Value,
  source: Value,
  site: ts.Node,
  except: readonly string[] = [],
): void {
  if (source.type.kind === "absent") return;
  if (source.type.kind === "optional" || source.type.kind === "boxed") {
    const object = objectPart(scope, source, site);
    scope.emit(
      cs.when(
        object.test,
        scope.collect((inner) => spreadInto(inner, record, object.value, site, except)),
      ),
    );
    return;
  }
  const object = pin(scope, source, "source");
  const { shape } = record.type as RecordType;
  for (const { name, mayBeMissing } of fieldsOf(scope, object, site).filter((field) => !except.includes(field.name))) {
    const value = read(scope, propertyPlace(scope, object, name, undefined, site));
    const holdsUndefined = object.type.kind === "record" && object.type.shape.layout.traits.has(`undefined:${name}`);
    if (holdsUndefined) scope.types.layouts.addTrait(shape, `undefined:${name}`);
    const copy = (inner: Scope): void =>
      storeSlot(
        inner,
        record,
        name,
        narrow(
          inner,
          value,
          slotFor(inner, shape, name, () => value.type),
          site,
        ),
      );
    if (!mayBeMissing || !followsOtherFields(site)) copy(scope);
    else if (holdsUndefined) throw new Refusal("spreadUndefined", site, name);
    else {
      const isMissing = strictlyEqual(scope, value, UNDEFINED_VALUE, site);
      scope.emit(cs.when(cs.not(isMissing), scope.collect(copy)));
    }
  }
}

/** Only then could a missing field overwrite one that the record already has. */
function followsOtherFields({ parent }: ts.Node): boolean {
  return ts.isSpreadAssignment(parent) && parent !== parent.parent.properties[0];
}

/** `...(flag && { a: 1 })` spreads nothing when it is not the object. */
function objectPart(scope: Scope, source: Value, site: ts.Node) {
  if (source.type.kind !== "boxed" || present(source.type).kind !== "boxed") return split(scope, source);
  const type = source.type.members.find((member) => member.kind === "record");
  if (!type) throw new Refusal("operator", site, "...", describe(source.type));
  const held = pin(scope, source);
  return { test: cs.is(held.code, scope.csType(type)), value: narrow(scope, held, type, site) };
}

function fieldsOf(scope: Scope, { type }: Value, site: ts.Node): SpreadField[] {
  if (type.kind === "class") {
    const members = classLineage(scope.types, type).flatMap((each) => ownMembers(each.declaration));
    const fields = members.filter((member) => !ts.isFunctionLike(member) && !ts.isPrivateIdentifier(member.name));
    return fields.map((member) => ({ name: propertyName(member.name), mayBeMissing: false }));
  }
  if (type.kind !== "record") throw new Refusal("operator", site, "...", describe(type));
  const { layout } = type.shape;
  if (layout.traits.has("usesThis")) throw new Refusal("this", site);

  const checked = scope.types.checkedType(site);
  const variants = unionMembers(checked).filter((variant) => variant.flags & ts.TypeFlags.StructuredOrInstantiable);
  const isRequired = (name: string): boolean =>
    variants.every((variant) => {
      const property = scope.checker.getApparentType(variant).getProperty(name);
      return property !== undefined && !(property.flags & ts.SymbolFlags.Optional);
    });
  const declared = new Set(variants.flatMap((variant) => variant.getProperties().map((property) => property.name)));
  // Generic code does not know the fields; its compiled copy does.
  const isGeneric = variants.some(
    (variant) =>
      variant.flags & ts.TypeFlags.Instantiable || (variant.getProperties().length === 0 && variant.aliasSymbol),
  );
  const names = isGeneric ? [...layout.slots.keys()] : [...declared];
  return names.map((name) => {
    const slot = layout.slots.get(name);
    const canBeUndefined =
      slot?.kind === "boxed" || (slot?.kind === "optional" && slot.absence === "undefined") || slot?.kind === "absent";
    if (!canBeUndefined && !isRequired(name) && !isGeneric) {
      // Only some variants of a union have it, so the slot must be able to say that it is missing.
      addSlot(scope.types, type.shape, name, UNDEFINED);
    }
    return { name, mayBeMissing: !isRequired(name) && (canBeUndefined || !isGeneric) };
  });
}
