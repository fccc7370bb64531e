// Reads what the hover text needs from the stone's own once-a-second survey.
import type { Inventory, Smelter, ZDO } from "valheim";
import { localized } from "../../common/text/localized";
import { autoFeed, restockProduction } from "../config";
import { type LoadedStone, liveZdo } from "../game/stone/loaded-stones";
import { readInUse } from "../game/stone/saved-values";
import { type Animal, foodName } from "../game/tending/animals";
import type { Homestead } from "../game/tending/homestead";
import type { Machine } from "../game/tending/machines";
import { countSpareSupplies } from "../game/tending/supplies";
import { homesteadOf } from "../game/tending/tending";
import { Role } from "../logic/role";
import type { MachineFacts, Surroundings } from "./logic/idleness";

export function surroundingsOf(stone: LoadedStone, saved: ZDO): Surroundings | undefined {
  const homestead: Homestead | undefined = homesteadOf(stone);
  const slots: Inventory | null = stone.container.GetInventory();
  if (homestead === undefined || homestead.role === Role.Idle || slots === null) return undefined;

  const foods: string[] = [];
  const keptAsFood: string[] = [];
  for (const item of slots.GetAllItems()) {
    foods.push(foodName(item));
    if (autoFeed.value && homestead.animalFoods.has(foodName(item))) keptAsFood.push(item.m_dropPrefab?.name ?? "");
  }
  for (const drop of homestead.drops) foods.push(foodName(drop.m_itemData));
  const hungry: Animal[] = homestead.herd.filter((animal: Animal): boolean => animal.isHungry());
  return {
    feeding: autoFeed.value,
    restocking: restockProduction.value,
    slotsOpen: readInUse(saved),
    animals: homestead.herd.length,
    hungry: hungry.length,
    unfed: hungry.filter((animal: Animal): boolean => !eatsAny(animal, foods)).length,
    barred: homestead.barredCount,
    machines: homestead.machines.filter((machine: Machine): boolean => liveZdo(machine.view) !== null).map(factsOf),
    spare: countSpareSupplies(homestead, slots, new Map<string, number>()),
    keptAsFood,
  };
}

function eatsAny(animal: Animal, foods: readonly string[]): boolean {
  return animal.diet.some((food: string): boolean => foods.includes(food));
}

function factsOf(machine: Machine): MachineFacts {
  const smelter: Smelter = machine.smelter;
  return {
    name: localized(smelter.m_name),
    hopper: machine.hopper(),
    lacksRoof: smelter.m_requiresRoof && !smelter.m_haveRoof,
    smokeBlocked: smelter.m_blockedSmoke,
    becalmed: (smelter.m_windmill?.GetPowerOutput() ?? 1) <= 0,
  };
}
