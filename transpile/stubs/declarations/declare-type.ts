import type { ClrType } from "../api";
import { argumentsOf, nameOf, substitute } from "../clr-types";
import { baseOf, lineage, type Model, type ModelType, methodNamed, sourceName, typeNamed } from "../model";
import { block } from "./block";
import { mayBeNull } from "./nullability";
import { CONSTRUCTOR, changesStruct, type MemberView, type MethodView, type ValueView } from "./own-members";
import { isProtected, type Surfaces } from "./surfaces";
import { qualifiedName, TypePrinter } from "./type-printer";

/** The declaration of one type, without the types nested in it. */
export function declareType(model: Model, surfaces: Surfaces, type: ModelType, nested: readonly ModelType[]): string[] {
  const tag = `/** @clr ${type.name} */`;
  const printer = new TypePrinter(model, type.typeParameters);
  const name = genericName(type);
  if (type.kind === "delegate") return [tag, `export type ${name} = ${printer.functionType(type, [])};`];
  if (type.kind === "enum") {
    const values = type.members.filter((member) => member.kind === "field");
    const lines = values.flatMap((value) => [`/** @clr ${value.key} */`, `${value.name} = ${value.constant},`]);
    return [tag, ...block(`export enum ${type.alias}`, lines)];
  }

  const surface = surfaces.of(type);
  const members = surface.declared
    .filter((view) => !isConstructor(view))
    .flatMap((view) => declareMember(model, printer, type, view));
  const interfaces = surface.interfaces.map((implemented) => printer.plain(implemented));
  if (surface.element) interfaces.push(`Iterable<${printer.plain(surface.element)}>`);
  const heritage = interfaces.length === 0 ? "" : ` extends ${interfaces.join(", ")}`;
  const brand = `__${type.name.replace(/\W/g, "_")}`;
  const brandType = `[${type.typeParameters.join(", ")}]`;

  if (type.kind === "interface") {
    // Without a brand, a JS array would pass for a CLR collection, and anything at all for an empty interface.
    if (type.name.startsWith("System.Collections.") && surface.isIterable)
      members.unshift(`readonly ${brand}: ${brandType};`);
    else if (surface.slots.size === 0) members.unshift(`readonly ${brand}?: ${brandType};`);
    return [tag, ...block(`export interface ${name}${heritage}`, members)];
  }

  const body = [
    `private readonly ${brand}: ${brandType};`,
    ...declareConstructors(model, printer, type, surface.declared.filter(isConstructor)),
    ...members,
    ...declareWith(printer, type),
  ];
  return [
    tag,
    ...(hidesStatics(model, type, nested)
      ? ["// @ts-ignore: C# lets a static member or a nested type hide an unrelated one."]
      : []),
    ...block(`export ${type.isAbstract ? "abstract " : ""}class ${name}${baseClause(model, printer, type)}`, body),
    ...(heritage === "" ? [] : [tag, `export interface ${name}${heritage} {}`]),
  ];
}

function isConstructor(view: MemberView): boolean {
  return view.name === CONSTRUCTOR;
}

function declareConstructors(model: Model, printer: TypePrinter, type: ModelType, views: MemberView[]): string[] {
  const listed = views.flatMap((view) => declareMember(model, printer, type, view));
  // As in C#, a struct can always be made with every field zero.
  if (type.kind === "struct") return [...listed, "constructor();"];
  return listed.length > 0 ? listed : ["protected constructor();"];
}

function genericName({ alias, typeParameters }: ModelType): string {
  return typeParameters.length === 0 ? alias : `${alias}<${typeParameters.join(", ")}>`;
}

function baseClause(model: Model, printer: TypePrinter, type: ModelType): string {
  const base = baseOf(model, type);
  if (base === undefined) return "";
  return ` extends ${argumentsOf(type.base!).length > 0 ? printer.plain(type.base!) : qualifiedName(model, base)}`;
}

function hidesStatics(model: Model, type: ModelType, nested: readonly ModelType[]): boolean {
  const bases = lineage(model, baseOf(model, type)).filter((base) => base.name !== "System.Object");
  const names = new Set(type.members.filter((member) => member.isStatic).map((member) => member.name));
  const hidesType = (base: ModelType): boolean => nested.some(({ alias }) => model.types.has(`${base.name}/${alias}`));
  return bases.some(
    (base) => hidesType(base) || base.members.some((member) => member.isStatic && names.has(member.name)),
  );
}

function declareWith(printer: TypePrinter, type: ModelType): string[] {
  if (type.kind !== "struct") return [];
  const fields = type.members.flatMap((member): { name: string; type: ClrType }[] => {
    if (member.isStatic) return [];
    if (member.kind === "field") return member.isReadonly ? [] : [member];
    const isProperty = member.role === "setter" && member.parameters.length === 1;
    return isProperty ? [{ name: sourceName(member), type: member.parameters[0]!.type }] : [];
  });
  if (fields.length === 0) return [];
  const changes = fields.map((field) => `${field.name}?: ${printer.input(field.type)}`).join("; ");
  return ["/** @intrinsic with */", `with(changes: { ${changes} }): ${genericName(type)};`];
}

function declareMember(model: Model, printer: TypePrinter, owner: ModelType, view: MemberView): string[] {
  const modifiers = (isProtected(view) ? "protected " : "") + (view.isStatic ? "static " : "");
  if (view.kind === "method")
    return [`/** @clr ${view.method.key} */`, modifiers + declareMethod(model, printer, view)];
  const tag = `/** @clr ${view.read.key}${view.write ? ` @clrSet ${view.write.key}` : ""} */`;
  if (!needsAccessors(model, owner, view)) return [tag, modifiers + declareValue(printer, view)];
  const getter = `${modifiers}get ${view.name}(): ${printer.output(view.type, view.read)};`;
  const setter = `${modifiers}set ${view.name}(value: ${printer.input(view.type)});`;
  return view.isReadonly ? [tag, getter] : [tag, getter, tag, setter];
}

/** Only accessors can be overridden by accessors, and only they can take more than they give: `null`, or a `T` for a `T?`. */
function needsAccessors(model: Model, owner: ModelType, { read, write, type, isReadonly }: ValueView): boolean {
  if (owner.kind === "class" && !isReadonly && nameOf(type) === "System.Nullable`1") return true;
  if (owner.kind !== "class" || read.kind !== "method" || read.role !== "getter") return false;
  const isOpen = (each: ModelType): boolean => (methodNamed(each, read.name)?.dispatch ?? "direct") !== "direct";
  const kind = typeNamed(model, type)?.kind;
  const isReference = kind !== undefined && kind !== "struct" && kind !== "enum";
  return lineage(model, owner).some(isOpen) || (write !== undefined && isReference && !mayBeNull(model, type, read));
}

function declareValue(printer: TypePrinter, { name, type, read, isReadonly }: ValueView): string {
  const isEvent = read.kind === "method" && read.role === "adder";
  const text = isEvent ? `clr.ClrEvent<${printer.plain(type)}>` : printer.output(type, read);
  return `${isReadonly ? "readonly " : ""}${name}: ${text};`;
}

function declareMethod(
  model: Model,
  outer: TypePrinter,
  { name, method, parameters, ownerArguments }: MethodView,
): string {
  const printer = outer.within(method);
  const head = `${name}${printer.genericList(method, ownerArguments)}(${printer.parameterList(parameters)})`;
  if (name === CONSTRUCTOR) return `${head};`;
  if (changesStruct(model.types.get(method.owner)!, method)) return `${head}: this;`;
  if (method.role === "constructor") return `${head}: ${qualifiedName(model, model.types.get(method.owner)!)};`;
  // An owner's `T` is as nullable as the author writes it, whatever it is replaced by here.
  const returns = substitute(method.returns, ownerArguments);
  const isOwnersParameter = method.returns.kind === "typeParameter" && method.returns.owner === "type";
  return `${head}: ${isOwnersParameter ? printer.plain(returns) : printer.output(returns, method)};`;
}
