import { argumentsOf, substitute } from "../clr-types";
import { baseOf, lineage, type Model, type ModelField, type ModelType } from "../model";
import { block } from "./block";
import { CONSTRUCTOR, type MemberView, type MethodView, type ValueView } from "./own-members";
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
  const members = surface.declared.flatMap((view) => declareMember(model, printer, view));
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
    ...(surface.slots.has(CONSTRUCTOR) ? [] : ["protected constructor();"]),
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
  const fields = type.members.filter(
    (member): member is ModelField => member.kind === "field" && !member.isStatic && !member.isReadonly,
  );
  if (fields.length === 0) return [];
  const changes = fields.map((field) => `${field.name}?: ${printer.input(field.type)}`).join("; ");
  return ["/** @intrinsic with */", `with(changes: { ${changes} }): ${genericName(type)};`];
}

function declareMember(model: Model, printer: TypePrinter, view: MemberView): string[] {
  const modifiers = (isProtected(view) ? "protected " : "") + (view.isStatic ? "static " : "");
  if (view.kind === "method")
    return [`/** @clr ${view.method.key} */`, modifiers + declareMethod(model, printer, view)];
  const setter = view.write ? ` @clrSet ${view.write.key}` : "";
  return [`/** @clr ${view.read.key}${setter} */`, modifiers + declareValue(printer, view)];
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
  if (method.role === "constructor") return `${head}: ${qualifiedName(model, model.types.get(method.owner)!)};`;
  // An owner's `T` is as nullable as the author writes it, whatever it is replaced by here.
  const returns = substitute(method.returns, ownerArguments);
  const isOwnersParameter = method.returns.kind === "typeParameter" && method.returns.owner === "type";
  return `${head}: ${isOwnersParameter ? printer.plain(returns) : printer.output(returns, method)};`;
}
