// Whether a place would hurt an animal. Traps are recognised by what they do, so those of other mods count too.
import { type BoxCollider, type Collider, LayerMask, Physics, QueryTriggerInteraction, Time, Vector3 } from "unity";
import { Aoe, EffectArea, type HitData, type Trap, type ZDO, type ZNetView, ZoneSystem } from "valheim";
import { type ClrArray, clrArray } from "valheim-ts";
import { isOnLava, liquidDepth } from "../../common/ground";
import { raised } from "../../common/vectors";
import { avoidFire, avoidLava, avoidSmoke, avoidTraps, avoidWater } from "../config";
import type { Body } from "../logic/body";
import { HAZARD_METRES } from "../logic/spots";
import { isArmed } from "./records";

/** A boar can wade this much. */
const DEEP_METRES: number = 0.7;
/** The game ignores a hit that does no more. */
const HARMLESS_DAMAGE: number = 0.1;
const RELIST_SECONDS: number = 1;

export interface Victim {
  readonly body: Body;
  readonly fireproof: boolean;
  readonly smokeproof: boolean;
  /** Other mods make serpents and leeches tameable. */
  aquatic: boolean;
}

/** In a base, the areas of every workbench and torch around overlap any one point. */
const touching: ClrArray<Collider> = clrArray<Collider>(512);
/** Those that hit by a radius or a box of their own, which no physics query finds. */
const shapeless: Aoe[] = [];
let listedAt: number = -Infinity;
let smokeLayer: number = 0;

/** By the hazards that are switched on. `margin` widens the body. */
export function harmsParked(floor: Vector3, victim: Victim, margin: number): boolean {
  const zones: ZoneSystem | null = ZoneSystem.instance;
  if (zones === null) return false;
  if (avoidWater.value && !victim.aquatic && liquidDepth(floor, zones) > DEEP_METRES) return true;
  if (avoidLava.value && !victim.fireproof && isOnLava(floor, zones)) return true;
  if (avoidSmoke.value && !victim.smokeproof && isSmoky(floor, victim.body, margin)) return true;
  return isHit(floor, victim.body, margin, avoidFire.value && !victim.fireproof, avoidTraps.value);
}

export function harmsArrival(floor: Vector3, body: Body): boolean {
  return isHit(floor, body, HAZARD_METRES, true, true);
}

/** The same sphere that the game tests above a creature's head. */
function isSmoky(floor: Vector3, body: Body, margin: number): boolean {
  if (smokeLayer === 0) smokeLayer = LayerMask.GetMask("smoke");
  return Physics.CheckSphere(raised(floor, body.height + 0.1), 0.5 + margin, smokeLayer);
}

function isHit(floor: Vector3, body: Body, margin: number, byFire: boolean, byTraps: boolean): boolean {
  if (!byFire && !byTraps) return false;
  const radius: number = body.radius + margin;
  const bottom: Vector3 = raised(floor, body.radius);
  const top: Vector3 = raised(floor, Math.max(body.radius, body.height - body.radius));
  const count: number = Physics.OverlapCapsuleNonAlloc(
    bottom,
    top,
    radius,
    touching,
    -1,
    QueryTriggerInteraction.Collide,
  );
  for (let index: number = 0; index < count; index++) {
    const collider: Collider = touching[index]!;
    if (collider.isTrigger && triggerHurts(collider, byFire, byTraps)) return true;
  }
  relistShapeless();
  for (const aoe of shapeless) {
    if (!aoe || !(burns(aoe) ? byFire : byTraps)) continue;
    if (distanceTo(aoe, bottom) < radius || distanceTo(aoe, top) < radius) return true;
  }
  return false;
}

function triggerHurts(collider: Collider, byFire: boolean, byTraps: boolean): boolean {
  const area: EffectArea | null = collider.GetComponent<EffectArea>();
  // `Burning` is the flames. `Fire` is the much wider circle that scares wild animals, and torches have it too.
  if (area !== null && (area.m_type & EffectArea.Type.Burning) !== 0 && byFire) return true;
  // The areas of a base reach far, and are no part of a trap that they hang from.
  const aoe: Aoe | null = area === null ? collider.GetComponentInParent<Aoe>() : collider.GetComponent<Aoe>();
  if (aoe !== null) return aoe.m_useTriggers && aoe.enabled && hurtsTames(aoe) && (burns(aoe) ? byFire : byTraps);
  // A trap's Aoe stays inactive until it springs.
  return byTraps && area === null && belongsToArmedTrap(collider);
}

function belongsToArmedTrap(collider: Collider): boolean {
  const trap: ZDO | null = collider.GetComponentInParent<Trap>()?.GetComponent<ZNetView>()?.GetZDO() ?? null;
  return trap !== null && isArmed(trap);
}

/** `m_hitFriendly` spares nobody unless a character owns the effect, and a placed piece has no such owner. */
function hurtsTames(aoe: Aoe): boolean {
  if (!aoe.m_hitCharacters || aoe.m_ttl > 0 || (aoe.m_owner !== null && !aoe.m_hitFriendly)) return false;
  return aoe.m_damage.m_fire + damageBesidesFire(aoe.m_damage) > HARMLESS_DAMAGE;
}

function burns(aoe: Aoe): boolean {
  return aoe.m_damage.m_fire > damageBesidesFire(aoe.m_damage);
}

/** Without the kinds that animals ignore. From the total, so that a kind which an update adds counts. */
function damageBesidesFire(damage: HitData.DamageTypes): number {
  return damage.GetTotalDamage() - damage.m_fire - damage.m_chop - damage.m_pickaxe - damage.m_spirit;
}

function relistShapeless(): void {
  const now: number = Time.timeAsDouble;
  if (now - listedAt < RELIST_SECONDS) return;
  listedAt = now;
  shapeless.length = 0;
  for (const updater of Aoe.Instances) {
    if (updater instanceof Aoe && !updater.m_useTriggers && hurtsTames(updater)) shapeless.push(updater);
  }
}

function distanceTo(aoe: Aoe, point: Vector3): number {
  const offset: Vector3 = point.sub(aoe.transform.position);
  const box: BoxCollider | null = aoe.m_useCollider;
  if (box === null) return offset.magnitude - aoe.m_radius;
  const local: Vector3 = aoe.transform.InverseTransformDirection(offset.sub(box.center));
  return new Vector3(
    Math.max(0, Math.abs(local.x) - box.size.x / 2),
    Math.max(0, Math.abs(local.y) - box.size.y / 2),
    Math.max(0, Math.abs(local.z) - box.size.z / 2),
  ).magnitude;
}
