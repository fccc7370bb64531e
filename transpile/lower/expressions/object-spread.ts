import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsExpression, CsStatement, CsSwitchSection } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { fieldNames, requireKeys } from "../objects/listing";
import type { Scope } from "../scope";
import { iterateValue } from "../statements/iteration";
import { findMember, lineage } from "../types/hierarchy";
import { addEntries, addSlot } from "../types/join";
import { familyOf, primitiveName } from "../types/kinds";
import type { RecordType, Type } from "../types/type";
import { arrayOf, describe, present, STRING } from "../types/type";
import { split } from "../values/absence";
import { convert, narrow } from "../values/convert";
import type { Value } from "../values/value";
import { discard, pin, THROW_UNREACHABLE } from "../values/value";
import { storeSlot } from "./object-literal";
import { read } from "./place";
import { propertyPlace } from "./property";

/** Copies the own fields of `source` into a record, and returns the names of those that it is sure to have. */
export function spreadInto(
  scope: Scope,
  record: Value,
  source: Value,
  site: ts.Node,
  except: readonly string[] = [],
): string[] {
  const { types } = scope;
  if (source.type.kind === "absent" || (primitiveName(source.type) && source.type.kind !== "string")) {
    discard(scope, source);
    return [];
  }
  if (familyOf(source.type) === "union") {
    const object = objectPart(scope, source, site);
    scope.emit(
      cs.when(
        object.test,
        scope.collect((inner) => spreadInto(inner, record, object.value, site, except)),
      ),
    );
    return [];
  }
  const object = pin(scope, source, "source");
  const { shape } = record.type as RecordType;
  const { names: all, certain, entries } = fieldsOf(scope, object.type, site);
  const names = all.filter((name) => !except.includes(name));
  if (entries) addEntries(types, shape, entries);
  const copy = (name: string): CsStatement[] =>
    scope.collect((inner) => {
      const value = read(inner, propertyPlace(inner, asStored(object), name, undefined, site));
      addSlot(types, shape, name, value.type);
      storeSlot(inner, record, name, narrow(inner, value, shape.layout.slots.get(name)!, site));
    });

  if (shape.layout.traits.has("tracksKeys"))
    copyInKeyOrder(scope, record, object, new Map(names.map((name) => [name, copy(name)])), except, site);
  else {
    for (const name of names) {
      if (certain.has(name)) scope.emit(...copy(name));
      else {
        // A field that is missing must not overwrite the record's, and one that holds `undefined` must.
        requireKeys(types, object.type);
        scope.emit(cs.when(cs.callStatic("JsObject", "HasOwn", object.code, cs.string(name)), copy(name)));
      }
    }
  }
  return names.filter((name) => certain.has(name));
}

/** `Object.assign(this, options)`. */
export function assignToInstance(scope: Scope, instance: Value, source: Value, site: ts.Node): void {
  const { types } = scope;
  if (lineage(types, instance.type).at(-1)!.kind !== "class")
    throw new Refusal("dynamicKeys", site, `\`Object.assign\` on \`${describe(instance.type)}\``);
  if (source.type.kind === "absent") return;
  if (familyOf(source.type) === "union") {
    const { test, value } = objectPart(scope, source, site);
    scope.emit(
      cs.when(
        test,
        scope.collect((inner) => assignToInstance(inner, instance, value, site)),
      ),
    );
    return;
  }
  const object = pin(scope, source, "source");
  const members = fieldsOf(scope, object.type, site).names.filter((name) => findMember(types, instance.type, name));
  const copy = (name: string): CsStatement[] =>
    scope.collect((inner) => {
      // `Partial<this>` lists the methods too, and no value can take the place of one.
      if (ts.isMethodDeclaration(findMember(types, instance.type, name)!.declaration)) {
        inner.emit(THROW_UNREACHABLE);
        return;
      }
      const value = read(inner, propertyPlace(inner, asStored(object), name, undefined, site));
      const place = propertyPlace(inner, instance, name, undefined, site);
      place.write(inner, place.operands, convert(inner, value, place.type, site));
    });
  requireKeys(types, instance.type);
  copyInKeyOrder(scope, instance, object, new Map(members.map((name) => [name, copy(name)])), [], site);
}

/** A spread passes on what a slot holds, whatever this type says of it. */
function asStored({ code, type }: Value): Value {
  const shape = type.kind === "record" ? type.shape.layout.shapes.find((each) => each.misfits.size === 0) : undefined;
  return { code, type: shape ? { kind: "record", shape } : type };
}

function copyInKeyOrder(
  scope: Scope,
  record: Value,
  object: Value,
  copies: ReadonlyMap<string, CsStatement[]>,
  except: readonly string[],
  site: ts.Node,
): void {
  requireKeys(scope.types, object.type);
  const keys = { code: cs.callStatic("JsObject", "Keys", object.code), type: arrayOf(STRING) };
  iterateValue(scope, keys, site, (inner, item) => {
    const key = pin(inner, item as Value, "key").code;
    const section = (name: string | undefined, body: readonly CsStatement[]): CsSwitchSection => ({
      label: name === undefined ? undefined : cs.string(name),
      body: [...body, { kind: "break" }],
    });
    const byName = cs.callStatic(
      "JsObject",
      "Set",
      record.code,
      key,
      cs.callStatic("JsObject", "Get", object.code, key),
    );
    const sections = [
      ...[...new Set(except)].map((name) => section(name, [])),
      ...[...copies].map(([name, body]) => section(name, body)),
      section(undefined, [cs.evaluate(byName)]),
    ];
    inner.emit({ kind: "switch", subject: key, sections });
  });
}

/** `...(flag && { a: 1 })` spreads nothing when it is not the object. */
function objectPart(scope: Scope, source: Value, site: ts.Node): { test: CsExpression; value: Value } {
  if (source.type.kind !== "boxed" || present(source.type).kind !== "boxed") return split(scope, source);
  const type = source.type.members.find((member) => member.kind === "record");
  if (!type) throw new Refusal("operator", site, "...", describe(source.type));
  const held = pin(scope, source);
  return { test: cs.is(held.code, scope.csType(type)), value: narrow(scope, held, type, site) };
}

/** All that an object of the type may have, which is more than the type says when others share its layout. */
function fieldsOf(
  scope: Scope,
  type: Type,
  site: ts.Node,
): { names: string[]; certain: ReadonlySet<string>; entries?: Type } {
  const { types } = scope;
  if (type.kind === "class") {
    const names = fieldNames(types, type);
    return { names, certain: new Set(names) };
  }
  if (type.kind !== "record") throw new Refusal("operator", site, "...", describe(type));
  const { slots, certain, entries, implementers, traits } = type.shape.layout;
  if (traits.has("usesThis")) throw new Refusal("this", site);
  const names = [...slots.keys()];
  const isField = (name: string): boolean =>
    [...implementers.values()].every((each) => fieldNames(types, each).includes(name));
  return { names, certain: new Set(names.filter((name) => (certain?.has(name) ?? true) && isField(name))), entries };
}
