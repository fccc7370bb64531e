// Type errors that a habit from C# causes. TypeScript's own message would not say what to write here.
import { ts } from "ts-morph";
import { Refusal } from "../diagnostics/refusal";
import { methodOfHook } from "./game-declarations";
import { isAmbient, walk } from "./syntax";

/** TypeScript's code for a missing property with no near match. */
const NO_SUCH_PROPERTY = 2339;
/** The same, and those for one with a near match or a static namesake. */
const MISSING_PROPERTY: readonly number[] = [NO_SUCH_PROPERTY, 2551, 2576];
/** An argument that fits no parameter, or no overload. */
const WRONG_ARGUMENT: readonly number[] = [2345, 2769];

export function explainGameError(checker: ts.TypeChecker, { code, file, start }: ts.Diagnostic): Refusal | undefined {
  if (!MISSING_PROPERTY.includes(code) && !WRONG_ARGUMENT.includes(code)) return undefined;
  let found: Refusal | undefined;
  walk(file!, (node) => {
    if (ts.isPropertyAccessExpression(node) && node.name.getStart() === start && MISSING_PROPERTY.includes(code))
      found = missingHook(checker, node, code) ?? structMutation(checker, node);
    else if (ts.isCallExpression(node) && node.arguments[0]?.getStart() === start) found = bareGenerator(checker, node);
    return node.pos <= start! && start! < node.end;
  });
  return found;
}

/** `damage.Modify(2)`, which is declared as `withModify`. */
function structMutation(
  checker: ts.TypeChecker,
  { expression, name }: ts.PropertyAccessExpression,
): Refusal | undefined {
  const copying = checker.getTypeAtLocation(expression).getNonNullableType().getProperty(`with${name.text}`);
  return copying?.declarations?.every(isAmbient) ? new Refusal("structMutation", name, name.text) : undefined;
}

/** `StartCoroutine(fade())`. */
function bareGenerator(
  checker: ts.TypeChecker,
  { expression, arguments: [given] }: ts.CallExpression,
): Refusal | undefined {
  const isStart = ts.isPropertyAccessExpression(expression) && expression.name.text === "StartCoroutine";
  const isGenerator = isStart && checker.getTypeAtLocation(given!).getSymbol()?.name === "Generator";
  return isGenerator ? new Refusal("bareGenerator", given!) : undefined;
}

/** TypeScript would print the whole of `hooks`. */
function missingHook(checker: ts.TypeChecker, node: ts.PropertyAccessExpression, code: number): Refusal | undefined {
  const { expression, name } = node;
  if (!/^hooks(\.\w+)*$/.test(expression.getText())) return undefined;
  const target = /^[\w.]*/.exec(node.getSourceFile().text.slice(node.getStart() + "hooks.".length))![0];
  const overloads = checker
    .getTypeAtLocation(expression)
    .getProperties()
    .map((each) => each.name)
    .filter((each) => methodOfHook(each) === methodOfHook(name.text));
  if (overloads.length > 0 && ts.isPropertyAccessExpression(expression))
    return new Refusal("overloadedHook", name, target, overloads.map((each) => `\`${each}\``).join(", "));
  const base = ts.isPropertyAccessExpression(expression) && declaringClass(checker, expression.name.text, name.text);
  if (base) return new Refusal("inheritedHook", name, expression.name.text, name.text, base);
  return code === NO_SUCH_PROPERTY ? new Refusal("unknownHook", name, target) : undefined;
}

/** The class from which a class of the game inherits a method. */
function declaringClass(checker: ts.TypeChecker, className: string, method: string): string | undefined {
  return checker
    .getAmbientModules()
    .flatMap((module) => checker.tryGetMemberInModuleExports(className, module) ?? [])
    .flatMap((type) => checker.getDeclaredTypeOfSymbol(type).getProperty(method)?.declarations ?? [])
    .map(({ parent }) => (ts.isClassDeclaration(parent) ? parent.name?.text : undefined))
    .find((owner) => owner !== undefined && owner !== className);
}
