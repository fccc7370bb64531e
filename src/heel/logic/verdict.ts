// Whether a follower may be moved now, and if not, why. Clients and servers go by the same rules.
import { distance, type Point } from "../../common/geometry";
import { arrivalSpacing, catchUp, catchUpDelay, holdWhileFighting } from "../config";
import type { Follower } from "./follower";
import { type Traveller, travellerOf } from "./traveller";

export type Verdict =
  | "switched-off"
  | "excluded"
  | "namesake"
  | "master-absent"
  | "near"
  | "ridden"
  | "aboard"
  | "teleporting"
  | "company"
  | "fighting"
  | "counting"
  | "queued"
  | "due";

const COMPANY_METRES: number = 40;
const ZONE_METRES: number = 64;

export function verdictOn(follower: Follower, travellers: readonly Traveller[], now: number): Verdict {
  const master: Traveller = follower.master;
  if (!catchUp.value) return "switched-off";
  if (follower.excluded) return "excluded";
  if (master.hasNamesake) return "namesake";
  if (!master.present) return "master-absent";
  if (follower.clock.lag === "none") return "near";
  if (travellerOf(follower.rider, travellers) !== undefined) return "ridden";
  if (master.isAboard(now)) return "aboard";
  if (master.teleporting) return "teleporting";
  if (hasCompany(follower, travellers)) return "company";
  // The target flag freezes with the animal, so it means nothing once nobody simulates it.
  if (holdWhileFighting.value && follower.hasTarget && simulatorOf(follower, travellers) !== undefined) {
    return "fighting";
  }
  if (secondsLeft(follower) > 0) return "counting";
  return now - master.lastArrivalAt() < arrivalSpacing.value ? "queued" : "due";
}

export function secondsLeft(follower: Follower): number {
  return follower.hurried ? 0 : Math.max(0, catchUpDelay.value - follower.clock.seconds);
}

/** An owner who left by portal stays on record as the owner, but simulates nothing. */
function simulatorOf(follower: Follower, travellers: readonly Traveller[]): Traveller | undefined {
  const owner: Traveller | undefined = travellerOf(follower.owner, travellers);
  if (owner === undefined) return undefined;
  return !owner.present || inAdjacentZones(owner.position, follower.position) ? owner : undefined;
}

function hasCompany(follower: Follower, travellers: readonly Traveller[]): boolean {
  const master: Traveller = follower.master;
  const reach: number = Math.min(COMPANY_METRES, distance(follower.position, master.position));
  for (const other of travellers) {
    if (other !== master && other.present && distance(other.position, follower.position) < reach) return true;
  }
  // A machine that is too far away to be sent the new position would go on simulating a second copy.
  const simulator: Traveller | undefined = simulatorOf(follower, travellers);
  if (simulator === undefined || simulator === master) return false;
  return !simulator.present || !inAdjacentZones(simulator.position, master.position);
}

function inAdjacentZones(a: Point, b: Point): boolean {
  return Math.abs(zoneOf(a.x) - zoneOf(b.x)) <= 1 && Math.abs(zoneOf(a.z) - zoneOf(b.z)) <= 1;
}

function zoneOf(coordinate: number): number {
  return Math.floor(coordinate / ZONE_METRES + 0.5);
}
