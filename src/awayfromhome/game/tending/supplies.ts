// Which of the things in a stone's slots machines may have.
import type { GameObject } from "unity";
import { Game, type Inventory, type ItemDrop, ObjectDB } from "valheim";
import { warnAll } from "../../../common/log";
import { localized } from "../../../common/text/localized";
import { autoFeed, neverBurn, reserves } from "../../config";
import { looseName, Reserves } from "../../logic/reserves";
import { foodName } from "./animals";
import type { Homestead } from "./homestead";

/** Unity makes a new string each time that it is asked for a name. */
const prefabNames: Map<GameObject, string> = new Map<GameObject, string>();
let cachedReserves: Reserves | undefined;
let cachedRevision: number = -1;

/** Fills and returns `counts`, by prefab name. */
export function countSpareSupplies(
  homestead: Homestead,
  slots: Inventory,
  counts: Map<string, number>,
): Map<string, number> {
  counts.clear();
  for (const item of slots.GetAllItems()) {
    const name: string = usableName(item);
    if (name === "" || (autoFeed.value && homestead.animalFoods.has(foodName(item)))) continue;
    counts.set(name, (counts.get(name) ?? 0) + item.m_stack);
  }
  const kept: Reserves = currentReserves();
  for (const name of counts.keys()) counts.set(name, kept.spare(name, counts.get(name)!));
  return counts;
}

/** Empty for an item from below the world's level, which a machine would not take from a player either. */
function usableName(item: ItemDrop.ItemData): string {
  const prefab: GameObject | null = item.m_dropPrefab;
  if (prefab === null || item.m_stack <= 0 || item.m_worldLevel < Game.m_worldLevel) return "";
  if (!prefabNames.has(prefab)) prefabNames.set(prefab, prefab.name);
  return prefabNames.get(prefab)!;
}

/** Using it up first frees a slot soonest. */
export function smallestStack(slots: Inventory, name: string): ItemDrop.ItemData | undefined {
  let smallest: ItemDrop.ItemData | undefined;
  for (const item of slots.GetAllItems()) {
    if (usableName(item) === name && (smallest === undefined || item.m_stack < smallest.m_stack)) smallest = item;
  }
  return smallest;
}

function currentReserves(): Reserves {
  const revision: number = reserves.revision + neverBurn.revision;
  if (cachedReserves === undefined || revision !== cachedRevision) {
    cachedRevision = revision;
    cachedReserves = new Reserves(reserves.value, neverBurn.value, prefabNamed);
    warnAll("Settings", cachedReserves.problems);
  }
  return cachedReserves;
}

/** By prefab name, or else by the name that the game shows. */
function prefabNamed(word: string): string | undefined {
  const database: ObjectDB | null = ObjectDB.instance;
  if (database === null) return undefined;
  const wanted: string = looseName(word);
  for (const prefab of database.m_items) {
    if (looseName(prefab.name) === wanted) return prefab.name;
  }
  for (const prefab of database.m_items) {
    if (wanted !== "" && looseName(shownName(prefab)) === wanted) return prefab.name;
  }
  return undefined;
}

function shownName(prefab: GameObject): string {
  return localized(foodName(prefab.GetComponent<ItemDrop>()?.m_itemData ?? null));
}
