// What a server can tell about a spot from saved objects alone. It has no physics, so each object is an upright box.
import { flatDistance, headingTo, type Point, pointAlong } from "../../common/geometry";
import { type Body, isLarge } from "./body";
import { DOORWAY_METRES, HAZARD_METRES, isDoorway, PASSAGE_METRES, type Refusal } from "./spots";

export type FixtureKind = "solid" | "creature" | "passage" | "hazard" | "ward" | "altered-ground";

/** A rectangle on the map, widened all round by `radius`. A ward has only the radius. */
export interface Fixture {
  readonly kind: FixtureKind;
  readonly centre: Point;
  readonly heading: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly radius: number;
  readonly bottom: number;
  readonly top: number;
}

/** Anything lower than this above the feet is the floor, or a step. */
const STEP_METRES: number = 0.5;
const ROOF_METRES: number = 20;
const PROBE_METRES: number = 0.2;

export function roundFixture(kind: FixtureKind, centre: Point, radius: number): Fixture {
  return { kind, centre, heading: 0, halfWidth: 0, halfDepth: 0, radius, bottom: -Infinity, top: Infinity };
}

/** The rules for every spot, whether or not a player has stood on it. */
export function refusalAmong(fixtures: readonly Fixture[], spot: Point, body: Body): Refusal | undefined {
  const walls: Fixture[] = [];
  for (const fixture of fixtures) {
    const gap: number = distanceTo(fixture, spot);
    const clearance: number = gap - body.radius;
    const level: boolean = fixture.top > spot.y - 1 && fixture.bottom < spot.y + body.height;
    if (fixture.kind === "ward" && clearance < 0) return "ward";
    if (fixture.kind === "creature" && level && clearance < 0) return "crowded";
    if (fixture.kind === "hazard" && level && clearance < HAZARD_METRES) return "hazard";
    if (fixture.kind === "passage" && level && clearance < PASSAGE_METRES) return "passage";
    if (isLarge(body) && clearance < 0 && rises(fixture, spot, ROOF_METRES)) return "no-room";
    // A box that holds the spot is a stair or a boulder that the player has walked over.
    if (gap > 0 && gap < DOORWAY_METRES && rises(fixture, spot, body.height)) walls.push(fixture);
  }
  if (walls.length < 2) return undefined;
  return isDoorway((heading: number): number => freeRun(walls, spot, heading, DOORWAY_METRES)) ? "passage" : undefined;
}

/** For a spot nobody has stood on: the generated terrain must be unaltered, and bare all the way from the player. */
export function isOpenGround(fixtures: readonly Fixture[], player: Point, spot: Point, body: Body): boolean {
  const way: number = flatDistance(player, spot);
  const obstacles: Fixture[] = [];
  for (const fixture of fixtures) {
    const gap: number = distanceTo(fixture, spot);
    if (fixture.kind === "altered-ground" && gap <= 0) return false;
    if (fixture.kind !== "solid" && fixture.kind !== "passage") continue;
    if (gap > way || fixture.top < spot.y || fixture.bottom > spot.y + body.height) continue;
    if (gap < body.radius) return false;
    if (fixture.kind === "solid") obstacles.push(fixture);
  }
  return freeRun(obstacles, spot, headingTo(spot, player), way) >= way;
}

function distanceTo(fixture: Fixture, point: Point): number {
  const angle: number = (fixture.heading * Math.PI) / 180;
  const east: number = point.x - fixture.centre.x;
  const north: number = point.z - fixture.centre.z;
  const across: number = Math.max(0, Math.abs(east * Math.cos(angle) - north * Math.sin(angle)) - fixture.halfWidth);
  const along: number = Math.max(0, Math.abs(east * Math.sin(angle) + north * Math.cos(angle)) - fixture.halfDepth);
  return Math.sqrt(across * across + along * along) - fixture.radius;
}

function rises(fixture: Fixture, spot: Point, height: number): boolean {
  return fixture.kind === "solid" && fixture.top > spot.y + STEP_METRES && fixture.bottom < spot.y + height;
}

/** How far one can go before meeting an obstacle, up to `limit`. */
function freeRun(obstacles: readonly Fixture[], from: Point, heading: number, limit: number): number {
  for (let metres: number = 0; metres < limit; metres += PROBE_METRES) {
    const place: Point = pointAlong(from, heading, metres);
    for (const obstacle of obstacles) {
      if (distanceTo(obstacle, place) <= PROBE_METRES / 2) return metres;
    }
  }
  return limit;
}
