// Runs the livestock while the keeper holds a site, and brings strays back. The two are one feature, so that animals
// are held still if the leash is switched off. With a player there, animals go wherever the player takes them.
import { Time, type Vector3 } from "unity";
import type { ZDO } from "valheim";
import { type Feature, feature } from "valheim-ts";
import { hasStrayed } from "../../logic/leash";
import { Role } from "../../logic/role";
import { type Keeper, keeper } from "../keeper/keeper";
import { liveZdo } from "../stone/loaded-stones";
import { ignoredByCreatures } from "../stone/ward-remnants";
import { logVerbose } from "../verbose";
import type { Animal } from "./animals";
import { moveBody } from "./bodies";
import { findClearSpot } from "./clear-spot";
import type { Homestead } from "./homestead";
import { belongsNextDoor } from "./next-pens";
import { addChore, tending, workingHomesteads } from "./tending";

/** A running animal must not get beyond the distance from which it is fetched, in case the visit ends just then. */
const WATCH_EVERY_SECONDS: number = 0.2;

let nextWatchAt: number = 0;

export const leashing: Feature = feature("leash", {
  requires: [tending, ignoredByCreatures],
  start: () => addChore("The leash", claimLivestock),
  update: watchForStrays,
});

function claimLivestock(homesteads: readonly Homestead[], now: number): void {
  for (const homestead of homesteads) {
    if (homestead.role !== Role.Kept) continue;
    for (const animal of homestead.herd) {
      const saved: ZDO | null = liveZdo(animal.view);
      if (saved !== null && !animal.isWithPlayer()) keeper()?.claims.take(saved, now);
    }
  }
  nextWatchAt = now;
}

function watchForStrays(): void {
  const now: number = Time.timeAsDouble;
  const server: Keeper | undefined = now < nextWatchAt ? undefined : keeper();
  if (server === undefined) return;
  nextWatchAt = now + WATCH_EVERY_SECONDS;
  for (const homestead of workingHomesteads()) {
    if (homestead.role !== Role.Kept) continue;
    for (const animal of homestead.herd) returnIfStrayed(server, homestead, animal);
  }
}

function returnIfStrayed(server: Keeper, homestead: Homestead, animal: Animal): void {
  const saved: ZDO | null = liveZdo(animal.view);
  if (saved === null || !saved.IsOwner()) return;
  const position: Vector3 = animal.character.transform.position;
  if (!hasStrayed(homestead.metresOutside(position)) || animal.isWithPlayer()) return;
  if (server.presence.covers(position) || belongsNextDoor(homestead, animal)) return;
  const spot: Vector3 | undefined = findClearSpot(homestead, animal);
  // With nowhere to put it, it is held still where it stands.
  if (spot === undefined) {
    server.claims.release(saved);
    return;
  }
  moveBody(animal.character, saved, spot);
  logVerbose(homestead.stone.position, "brought a stray back.");
}
