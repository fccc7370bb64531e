// The rough size and kind of each prefab. A server has the prefabs, although it never makes instances of them.
import {
  BoxCollider,
  CapsuleCollider,
  type Collider,
  type GameObject,
  MeshCollider,
  SphereCollider,
  Vector3,
} from "unity";
import type { Aoe, Character, Door, LocationProxy, PrivateArea, TeleportWorld, TerrainComp, ZNetScene } from "valheim";
import { solidMask } from "../../common/ground";
import type { FixtureKind } from "../logic/surroundings";
import { Extent } from "./extent";

export interface Outline {
  readonly kind: FixtureKind;
  /** In the prefab's own space, before its scale. */
  readonly extent: Extent;
  readonly scale: Vector3;
  /** Zero unless it is a ward. */
  readonly wardRadius: number;
}

/** The record of terrain edits covers a whole zone. */
const ZONE_HALF_METRES: number = 32;
/** A location levels the ground around it, and its rocks and walls have no ZDOs. */
const LOCATION_METRES: number = 32;
const FLAME_METRES: number = 0.7;

const byPrefab: Map<number, Outline | null> = new Map<number, Outline | null>();

export function forgetOutlines(): void {
  byPrefab.clear();
}

/** Null for a prefab that is in nobody's way. */
export function outlineOf(prefabHash: number, scene: ZNetScene): Outline | null {
  const known: Outline | null | undefined = byPrefab.get(prefabHash);
  if (known !== undefined) return known;
  const prefab: GameObject | null = scene.GetPrefab(prefabHash);
  const outline: Outline | null = prefab === null ? null : measure(prefab);
  byPrefab.set(prefabHash, outline);
  return outline;
}

function measure(prefab: GameObject): Outline | null {
  const kind: FixtureKind = kindOf(prefab);
  const extent: Extent = new Extent();
  const least: Vector3 = Vector3.one.mul(leastReach(prefab, kind));
  extent.include(least);
  extent.include(least.neg());
  for (const collider of prefab.GetComponentsInChildren<Collider>(true)) {
    if (takesRoom(collider, prefab)) includeCollider(extent, collider, prefab);
  }
  const wardRadius: number = prefab.GetComponent<PrivateArea>()?.m_radius ?? 0;
  if (extent.min.Equals(extent.max) && wardRadius === 0) return null;
  return { kind, extent, scale: prefab.transform.localScale, wardRadius };
}

function kindOf(prefab: GameObject): FixtureKind {
  if (prefab.GetComponent<TerrainComp>() || prefab.GetComponent<LocationProxy>()) return "altered-ground";
  if (prefab.GetComponent<Character>()) return "creature";
  if (prefab.GetComponent<TeleportWorld>() || prefab.GetComponent<Door>()) return "passage";
  return prefab.GetComponentInChildren<Aoe>(true) ? "hazard" : "solid";
}

function leastReach(prefab: GameObject, kind: FixtureKind): number {
  if (kind === "altered-ground") return prefab.GetComponent<TerrainComp>() ? ZONE_HALF_METRES : LOCATION_METRES;
  return kind === "hazard" ? FLAME_METRES : 0;
}

/** The layer test leaves out a tree's crown, whose collider only blocks the view. */
function takesRoom(collider: Collider, prefab: GameObject): boolean {
  if (collider.isTrigger) return collider.GetComponent<Aoe>() !== null;
  return collider.gameObject === prefab || (solidMask() & (1 << collider.gameObject.layer)) !== 0;
}

/** `Collider.bounds` is empty on a prefab, so this goes by the shape's own numbers. */
function includeCollider(extent: Extent, collider: Collider, prefab: GameObject): void {
  let centre: Vector3 = Vector3.zero;
  let half: Vector3 = Vector3.zero;
  if (collider instanceof BoxCollider) {
    centre = collider.center;
    half = collider.size.mul(0.5);
  } else if (collider instanceof SphereCollider) {
    centre = collider.center;
    half = Vector3.one.mul(collider.radius);
  } else if (collider instanceof CapsuleCollider) {
    const halfLength: number = Math.max(collider.radius, collider.height / 2);
    const across: number = collider.direction === 1 ? collider.radius : halfLength;
    centre = collider.center;
    half = new Vector3(across, halfLength, across);
  } else if (collider instanceof MeshCollider && collider.sharedMesh !== null) {
    centre = collider.sharedMesh.bounds.center;
    half = collider.sharedMesh.bounds.extents;
  }
  extent.includeBox(
    centre.sub(half),
    centre.add(half),
    (corner: Vector3): Vector3 => prefab.transform.InverseTransformPoint(collider.transform.TransformPoint(corner)),
  );
}
