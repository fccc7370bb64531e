// Animals eat only what lies on the ground, so the stone puts out one real serving at a time.
import { hooks, postfix } from "harmony-dts";
import { Quaternion, Vector3 } from "unity";
import { type Inventory, ItemDrop, type ZDO, type ZDOID, ZDOMan } from "valheim";
import { type Feature, feature } from "valheim-ts";
import { headingOf, pointAlong } from "../../../common/geometry";
import { raised, toVector } from "../../../common/vectors";
import { autoFeed } from "../../config";
import { chooseServing, type Serving, ServingWait, someoneEats } from "../../logic/feeding";
import { Role } from "../../logic/role";
import { zdoOf } from "../stone/loaded-stones";
import { logVerbose } from "../verbose";
import { type Animal, foodName } from "./animals";
import { moveBody } from "./bodies";
import type { Homestead } from "./homestead";
import { isServing, isServingFrom, markAsServing } from "./serving-mark";
import { addChore, tending } from "./tending";
import { isBarred } from "./wards";

const SERVING_METERS: number = 1.2;
const ROLL_METERS: number = 3;
const DROP_HEIGHT: number = 0.5;
const SEARCH_MARGIN_METERS: number = 4;
/**
 * When another mod tidies a serving away, the animal wanders off until its next search. At the game's ten seconds,
 * one at the far side of a pen may never arrive.
 */
const SEARCH_EVERY_SECONDS: number = 1;

const waits: Map<ZDOID, ServingWait> = new Map<ZDOID, ServingWait>();

/** Kept between rounds, so that a pen at rest makes no garbage. */
const hungry: (readonly string[])[] = [];
const stocked: string[] = [];
const lying: Serving[] = [];

export const feeding: Feature = feature("feeding", {
  requires: [tending],
  patches: [postfix(hooks.ItemDrop.Awake, (call) => keepFromPlayers(call.self))],
  start: () => addChore("Feeding", feedAll),
});

/** Otherwise the stone would empty itself into the pockets of anyone standing beside it. */
function keepFromPlayers(drop: ItemDrop): void {
  if (isServing(drop)) drop.m_autoPickup = false;
}

function feedAll(homesteads: readonly Homestead[], now: number): void {
  forgetVanishedServings();
  if (!autoFeed.value) return;
  for (const homestead of homesteads) {
    // After one serving the other stones wait a second, so that they see it.
    if (homestead.role !== Role.Assisting && homestead.herd.length > 0 && feed(homestead, now)) return;
  }
}

function forgetVanishedServings(): void {
  for (const id of waits.keys()) {
    if ((ZDOMan.instance?.GetZDO(id) ?? null) === null) waits.delete(id);
  }
}

function feed(homestead: Homestead, now: number): boolean {
  hungry.length = 0;
  for (const animal of homestead.herd) {
    // The keeper does not run followers, so they would not come to eat.
    if (!animal.isHungry() || (homestead.role === Role.Kept && animal.isWithPlayer())) continue;
    hungry.push(animal.diet);
    sharpenSearch(homestead, animal);
  }
  const slots: Inventory | null = hungry.length === 0 ? null : homestead.openSlots(now);
  if (slots === null) return false;

  stocked.length = 0;
  for (const item of slots.GetAllItems()) stocked.push(foodName(item));
  reviewServings(homestead, now);
  const food: string | undefined = chooseServing(hungry, lying, stocked);
  if (food === undefined || isBarred(homestead.wards, servingSpot(homestead, 0))) return false;
  if (!homestead.holdsOnlyKnownItems(slots)) return false;
  serve(homestead, slots, slots.GetAllItems().get_Item(stocked.indexOf(food)));
  return true;
}

/** Plain fields of the live animal: nothing is saved, and they go back when it unloads. */
function sharpenSearch(homestead: Homestead, animal: Animal): void {
  if (animal.ai === null) return;
  const metres: number = metresFromStone(homestead, animal.character.transform.position);
  animal.ai.m_consumeSearchRange = Math.max(animal.ai.m_consumeSearchRange, metres + SEARCH_MARGIN_METERS);
  animal.ai.m_consumeSearchInterval = Math.min(animal.ai.m_consumeSearchInterval, SEARCH_EVERY_SECONDS);
}

/** Lists the servings that a hungry animal eats, and moves those that seem to be out of reach. */
function reviewServings(homestead: Homestead, now: number): void {
  lying.length = 0;
  for (const drop of homestead.drops) {
    const saved: ZDO | null = zdoOf(drop);
    const food: string = foodName(drop.m_itemData);
    if (saved === null || !isServing(drop) || !someoneEats(hungry, food)) continue;
    const own: boolean = isServingFrom(drop, homestead.stone);
    // One in the next pen is no reason for this pen to go hungry.
    if (!own && homestead.metresOutside(saved.GetPosition()) > 0) continue;
    const wait: ServingWait = waits.get(saved.m_uid) ?? new ServingWait();
    waits.set(saved.m_uid, wait);
    const formerSide: number = wait.timesStale();
    wait.observe(now);
    const side: number = wait.timesStale();
    const rolledAway: boolean = metresFromStone(homestead, saved.GetPosition()) > ROLL_METERS;
    // The stone may face a wall, so a serving that goes uneaten is tried on its other sides.
    if (own && saved.IsOwner() && (rolledAway || side !== formerSide)) {
      moveBody(drop, saved, servingSpot(homestead, side));
    }
    lying.push({ food, stale: side > 0 });
  }
}

function metresFromStone(homestead: Homestead, point: Vector3): number {
  return Vector3.Distance(point, toVector(homestead.stone.position));
}

/** Side 0 is the front, and each next one is a quarter turn on. */
function servingSpot(homestead: Homestead, side: number): Vector3 {
  const facing: Vector3 = homestead.stone.container.transform.forward;
  const heading: number = headingOf(facing.x, facing.z) + side * 90;
  return raised(toVector(pointAlong(homestead.stone.position, heading, SERVING_METERS)), DROP_HEIGHT);
}

function serve(homestead: Homestead, slots: Inventory, item: ItemDrop.ItemData): void {
  const drop: ItemDrop | null = ItemDrop.DropItem(item, 1, servingSpot(homestead, 0), Quaternion.identity);
  if (drop === null) return;
  slots.RemoveItem(item, 1);
  markAsServing(drop, homestead.stone);
  drop.m_autoPickup = false;
  logVerbose(homestead.stone.position, `served ${item.m_dropPrefab?.name ?? "food"}.`);
}
