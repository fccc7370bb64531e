// What a parked animal would meet at a place near it: a floor, a fence, or harm.
import { LayerMask, Physics, QueryTriggerInteraction, type RaycastHit, Vector3 } from "unity";
import { type Cell, out } from "valheim-ts";
import type { Point } from "../../common/geometry";
import { floorBelow, isWayClear } from "../../common/ground";
import { raised, toVector } from "../../common/vectors";
import type { Footing } from "../logic/escape";
import { harmsParked, type Victim } from "./hazard-sense";

const MARGIN_METRES: number = 0.25;
const FENCE_HEIGHT: number = 0.6;
const MAX_DROP_METRES: number = 2;
const DEEPEST_FLOOR_METRES: number = 100;
/** A wave can throw an animal clear of the deck. */
const ABOVE_DECK_METRES: number = 2;

let vehicleLayer: number = 0;

export function isInHarm(place: Vector3, victim: Victim): boolean {
  return harmsAt(place, victim, 0);
}

/** With a margin, so a place can be neither in harm nor clear of it. */
export function isClearOfHarm(place: Vector3, victim: Victim): boolean {
  return !harmsAt(place, victim, MARGIN_METRES);
}

export function footingAt(place: Point, from: Vector3, victim: Victim): Footing {
  const level: Vector3 = toVector(place);
  const floor: Vector3 = floorNear(level, 3);
  if (Number.isNaN(floor.y)) return "blocked";
  const reached: Vector3 = floor.with({ y: Math.max(floor.y, from.y) });
  const nose: Vector3 = reached.add(level.sub(from).normalized.mul(victim.body.radius));
  if (!isWayClear(raised(from, FENCE_HEIGHT), raised(nose, FENCE_HEIGHT))) return "blocked";
  if (harmsParked(floor, victim, MARGIN_METRES)) return "harmful";
  return from.y - floor.y > MAX_DROP_METRES ? "blocked" : "safe";
}

function harmsAt(place: Vector3, victim: Victim, margin: number): boolean {
  const floor: Vector3 = floorNear(place, 1);
  return harmsParked(Number.isNaN(floor.y) ? place : floor, victim, margin) && !isOnDeck(place);
}

/** The floor that is found under a ship is the seabed, and the way out of that water would lead overboard. */
function isOnDeck(place: Vector3): boolean {
  if (vehicleLayer === 0) vehicleLayer = LayerMask.GetMask("vehicle");
  const hit: Cell<RaycastHit> = out<RaycastHit>();
  const ignore: QueryTriggerInteraction = QueryTriggerInteraction.Ignore;
  return Physics.Raycast(raised(place, 1), Vector3.down, hit, 1 + ABOVE_DECK_METRES, vehicleLayer, ignore);
}

/** From just above the place if that finds a floor, so as not to find the roof; from higher up on a rising bank. */
function floorNear(place: Vector3, rise: number): Vector3 {
  const near: number = floorBelow(raised(place, 1), DEEPEST_FLOOR_METRES);
  return place.with({ y: Number.isNaN(near) ? floorBelow(raised(place, 1 + rise), DEEPEST_FLOOR_METRES) : near });
}
