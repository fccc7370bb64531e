import type { ClrType } from "../api";
import { type Model, type ModelMember, sourceName, typeNamed } from "../model";

// Metadata does not say what can be null, so these lists do.
const NEVER_NULL = new Set([
  ...["transform", "gameObject", "AddComponent", "Instantiate", "CreateInstance", "CreatePrimitive", "GetChild"],
  ...["Config", "Logger", "Info", "Metadata", "Bind", "Definition", "Description", "ConfigFile"],
  ...["CreateClassProcessor", "CreateLogSource"],
  // These implement framework interfaces, whose results are not nullable.
  ...["Current", "Subscribe"],
]);
const NEVER_NULL_IN_TYPE = new Set([
  ...["ItemDrop m_itemData", "ItemDrop/ItemData m_shared", "ItemDrop/ItemData Clone"],
  ...["ZPackage ReadPackage", "ZPackage ReadCompressedPackage", "UnityEngine.GUI skin"],
  "BepInEx.Configuration.ConfigFile Item",
]);
const NEVER_NULL_OWNERS = /^UnityEngine\.GUI(Skin|Style)$/;
const NEVER_NULL_TYPES = /^(EffectList$|HarmonyLib\.(CodeMatcher|CodeMatch|Traverse)$|System\.Collections\.)/;
const GENERIC_SEARCH = /^(GetComponent|Find|Load)/;
const FRAMEWORK_SEARCH =
  /^(Get(Method|Field|Property|Constructor|NestedType|ElementType|Parent|[GS]etMethod)|InnerException|(Base|Declaring)Type|Parent|Directory)$/;

/** Whether a value that comes from the game is declared with `| null`. */
export function mayBeNull(model: Model, type: ClrType, member: ModelMember | undefined): boolean {
  const name = member ? sourceName(member) : "";
  if (type.kind === "typeParameter") return type.owner === "method" && GENERIC_SEARCH.test(name);
  const declared = typeNamed(model, type);
  if (declared === undefined || declared.kind === "struct" || declared.kind === "enum") return false;
  if (NEVER_NULL_TYPES.test(declared.name)) return false;
  if (member === undefined) return true;
  // The framework throws where the game returns null, except when it searches.
  if (/^(System|Microsoft)\./.test(member.owner))
    return FRAMEWORK_SEARCH.test(name) || (name === "GetType" && member.isStatic);
  if (NEVER_NULL_OWNERS.test(member.owner) || NEVER_NULL_IN_TYPE.has(`${member.owner} ${name}`)) return false;
  // A ray that hit nothing has no transform, and a game class may use one of these names for something else.
  const library =
    /^(UnityEngine|TMPro|BepInEx|HarmonyLib)\./.test(member.owner) && !/Hit(2D)?$|Collision/.test(member.owner);
  return !(library && NEVER_NULL.has(name));
}
