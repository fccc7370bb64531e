// An egg hatches only on its owner, and starts again after one failed look for its fire and roof. So the keeper runs
// eggs, and only while the whole site is loaded.
import { hooks, prefix } from "harmony-dts";
import type { EggGrow, ZDO } from "valheim";
import { type Feature, feature } from "valheim-ts";
import { keeper } from "../keeper/keeper";
import { liveZdo, zdoOf } from "../site/loaded-objects";
import type { LoadedSite } from "../site/loaded-site";
import { Role } from "../site/logic/role";
import { addTask, tending } from "../site/tending";

export const eggs: Feature = feature("eggs", { requires: [tending], start: () => addTask("Eggs", claimEggs) });

/** An egg's timer can fire in the frame in which it unloads, and then throws. The keeper unloads eggs on every visit. */
export const unloadedEggs: Feature = feature("unloaded eggs", {
  patches: [
    prefix(hooks.EggGrow.GrowUpdate, (call) => {
      if (zdoOf(call.self) === null) call.skip();
    }),
  ],
});

function claimEggs(sites: readonly LoadedSite[], now: number): void {
  for (const site of sites) {
    if (site.role !== Role.Kept) continue;
    for (const drop of site.drops) {
      const saved: ZDO | null = liveZdo(drop.m_nview);
      if (saved === null || drop.m_itemData?.m_stack !== 1 || drop.GetComponent<EggGrow>() === null) continue;
      // Among more than 200 loose items the game stacks those that it owns, and a stack cannot hatch.
      drop.m_haveAutoStacked = true;
      keeper()?.claims.take(saved, now);
    }
  }
}
