// Tests landing spots against the loaded world.
import { type Collider, LayerMask, Physics, QueryTriggerInteraction, type RaycastHit, Vector3 } from "unity";
import { type Door, PrivateArea, type Teleport, type TeleportWorld } from "valheim";
import { type Cell, out } from "valheim-ts";
import { type Point, pointAlong } from "../../common/geometry";
import { floorBelow, isOnLava, isWayClear, liquidDepth, solidMask } from "../../common/ground";
import { raised, toVector } from "../../common/vectors";
import { type Body, isLarge } from "../logic/body";
import type { Follower } from "../logic/follower";
import {
  arcBehind,
  DOORWAY_METRES,
  firstGoodSpot,
  isDoorway,
  PASSAGE_METRES,
  type Refusal,
  type Search,
} from "../logic/spots";
import type { Session } from "./session";

const MAX_RISE_METRES: number = 1.7;
const MAX_DROP_METRES: number = 1.7;
/** About 38 degrees, beyond which a player slides. */
const MIN_FLOOR_NORMAL: number = 0.78;
const STEP_METRES: number = 0.3;
const SIGHT_HEIGHT: number = 0.8;
const ROOF_METRES: number = 20;

/** The hazards feature supplies this, so that an update which breaks hazards does not stop arrivals too. */
let isHarmful: ((floor: Vector3, body: Body) => boolean) | undefined;

export function setLandingHazardTest(test: (floor: Vector3, body: Body) => boolean): void {
  isHarmful = test;
}

export function searchWithPhysics(follower: Follower, session: Session, now: number): Search {
  const player: Vector3 = toVector(follower.master.position);
  // Terrain loads before the floors and wards that stand on it.
  if (!session.scene.IsAreaReady(player)) return { spot: undefined, refusal: "unloaded" };
  return firstGoodSpot(
    follower,
    arcBehind(follower.master, follower.body),
    (spot: Point): Refusal | undefined => testSpot(spot, player, follower.body, session),
    now,
  );
}

function testSpot(spot: Point, player: Vector3, body: Body, session: Session): Refusal | undefined {
  if (!session.zones.IsZoneLoaded(toVector(spot))) return "unloaded";
  if (!settleOnFloor(spot)) return liquidDepth(below(spot), session.zones) > 0 ? "water" : "no-floor";
  const floor: Vector3 = toVector(spot);
  if (liquidDepth(floor, session.zones) > 0) return "water";
  if (isOnLava(floor, session.zones)) return "lava";
  // No flash, and any one ward may refuse: by default a friendly ward outvotes a stranger's.
  if (!PrivateArea.CheckAccess(floor, body.radius, false, true)) return "ward";
  // Beyond a wall it would be no nearer than it is now.
  if (!isWayClear(raised(player, SIGHT_HEIGHT), raised(floor, SIGHT_HEIGHT))) return "no-room";
  if (overlaps(floor, body, solidMask() | LayerMask.GetMask("vehicle"))) return "no-room";
  // A roof that it fits under may still have no door that it fits through.
  if (isLarge(body) && !isWayClear(raised(floor, SIGHT_HEIGHT), raised(floor, ROOF_METRES))) return "no-room";
  if (!isSupported(spot, body)) return "no-floor";
  if (isBesidePassage(floor, body)) return "passage";
  if (isDoorway((heading: number): number => distanceToPiece(spot, heading))) return "passage";
  if (overlaps(floor, body, LayerMask.GetMask("character", "character_net", "character_noenv"))) return "crowded";
  return isHarmful?.(floor, body) ? "hazard" : undefined;
}

function below(spot: Point): Vector3 {
  return raised(toVector(spot), -MAX_DROP_METRES);
}

function settleOnFloor(spot: Point): boolean {
  const hit: Cell<RaycastHit> = out<RaycastHit>();
  const from: Vector3 = raised(toVector(spot), MAX_RISE_METRES);
  const depth: number = MAX_RISE_METRES + MAX_DROP_METRES;
  if (!Physics.Raycast(from, Vector3.down, hit, depth, solidMask(), QueryTriggerInteraction.Ignore)) return false;
  // A rigidbody is a cart or a felled log.
  if (hit.value.normal.y < MIN_FLOOR_NORMAL || hit.value.collider?.attachedRigidbody) return false;
  spot.y = hit.value.point.y;
  return true;
}

/** Not on a beam, nor on the very edge of a drop. */
function isSupported(spot: Point, body: Body): boolean {
  const leeway: number = body.radius + STEP_METRES;
  for (let heading: number = 0; heading < 360; heading += 90) {
    const foot: Vector3 = toVector(pointAlong(spot, heading, body.radius));
    if (Number.isNaN(floorBelow(raised(foot, leeway), 2 * leeway))) return false;
  }
  return true;
}

function overlaps(floor: Vector3, body: Body, mask: number): boolean {
  const bottom: number = body.radius + STEP_METRES;
  const top: number = Math.max(bottom, body.height - body.radius);
  const ignore: QueryTriggerInteraction = QueryTriggerInteraction.Ignore;
  return Physics.CheckCapsule(raised(floor, bottom), raised(floor, top), body.radius, mask, ignore);
}

function isBesidePassage(floor: Vector3, body: Body): boolean {
  const reach: number = body.radius + PASSAGE_METRES;
  for (const collider of Physics.OverlapSphere(raised(floor, 1), reach, -1, QueryTriggerInteraction.Collide)) {
    if (isPassage(collider)) return true;
  }
  return false;
}

function isPassage(collider: Collider): boolean {
  // `Teleport` is the door of a dungeon.
  if (collider.GetComponentInParent<Teleport>() !== null) return true;
  // A portal also carries a base area, whose trigger reaches 20 m.
  if (collider.isTrigger) return false;
  return collider.GetComponentInParent<TeleportWorld>() !== null || collider.GetComponentInParent<Door>() !== null;
}

function distanceToPiece(spot: Point, heading: number): number {
  const hit: Cell<RaycastHit> = out<RaycastHit>();
  const direction: Vector3 = toVector(pointAlong(spot, heading, 1)).sub(toVector(spot));
  const from: Vector3 = raised(toVector(spot), SIGHT_HEIGHT);
  const mask: number = LayerMask.GetMask("piece");
  const found: boolean = Physics.Raycast(from, direction, hit, DOORWAY_METRES, mask, QueryTriggerInteraction.Ignore);
  return found ? hit.value.distance : Infinity;
}
