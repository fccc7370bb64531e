// What the keeper takes at a site that it holds. Livestock are taken by the leash.
import { type ZDO, ZoneSystem } from "valheim";
import { gatheringRange } from "../../logic/livestock";
import { Role } from "../../logic/role";
import type { Site } from "../../logic/site";
import type { Keeper } from "../keeper/keeper";
import { liveZdo, zdoOf } from "../stone/loaded-stones";
import { foodName } from "./animals";
import type { Homestead } from "./homestead";

export function claimKeptSites(server: Keeper, working: readonly Homestead[], now: number): void {
  for (const homestead of working) {
    if (homestead.role !== Role.Kept) continue;
    claim(server, homestead.stone.zdo(), now);
    for (const machine of homestead.machines) claim(server, liveZdo(machine.view), now);
    // An animal cannot eat what nobody owns.
    for (const drop of homestead.drops) {
      if (isEatenByHerd(homestead, foodName(drop.m_itemData))) claim(server, zdoOf(drop), now);
    }
  }
}

/** Without this, a furnace between a stone of ore and a stone of coal would never have both. */
export function enlistIfAssisting(server: Keeper, homestead: Homestead, working: Homestead[], now: number): void {
  if (homestead.role !== Role.Idle || working.length === 0 || !surveyIfFree(server, homestead)) return;
  if (!sharesMachineWithKept(homestead, working)) return;
  homestead.role = Role.Assisting;
  claim(server, homestead.stone.zdo(), now);
  working.push(homestead);
}

function claim(server: Keeper, saved: ZDO | null, now: number): void {
  if (saved !== null) server.claims.take(saved, now);
}

function isEatenByHerd(homestead: Homestead, food: string): boolean {
  for (const animal of homestead.herd) {
    if (animal.diet.includes(food)) return true;
  }
  return false;
}

function surveyIfFree(server: Keeper, homestead: Homestead): boolean {
  const saved: ZDO | null = homestead.stone.zdo();
  const system: ZoneSystem | null = ZoneSystem.instance;
  const site: Site | undefined = server.directory.byId.get(homestead.stone.id);
  if (saved === null || system === null || site === undefined || site.overLimit || site.playerPresent) return false;
  // Its own animals must be in sight, or their food could end up in a windmill.
  if (!server.zones.isComplete(system, homestead.stone.position, gatheringRange(homestead.leash))) return false;
  homestead.survey(saved);
  return true;
}

function sharesMachineWithKept(homestead: Homestead, working: readonly Homestead[]): boolean {
  for (const kept of working) {
    if (kept.role !== Role.Kept) continue;
    for (const machine of homestead.machines) {
      if (kept.machines.includes(machine)) return true;
    }
  }
  return false;
}
