// Where arrivals may land. What is at a spot is for the client's physics or the server's survey to say.
import { angleBetween, distance, flatDistance, headingTo, type Point, pointAlong } from "../../common/geometry";
import type { Body } from "./body";
import type { Follower } from "./follower";
import type { Traveller } from "./traveller";

export type Refusal =
  "unloaded" | "no-floor" | "water" | "lava" | "ward" | "no-room" | "passage" | "hazard" | "crowded";

/** Says what is wrong with a spot. When nothing is, it has set the spot's height to the floor's. */
export type SpotTest = (spot: Point) => Refusal | undefined;

export interface Search {
  readonly spot: Point | undefined;
  /** When there is no spot: the commonest reason. */
  readonly refusal: Refusal;
}

/** Kept free around a portal or a door, beyond the animal's own radius. */
export const PASSAGE_METRES: number = 1.5;
/** Kept free around a fire or a trap, likewise. */
export const HAZARD_METRES: number = 0.3;
/** A gap between walls that is narrower than this is a doorway. */
export const DOORWAY_METRES: number = 2.1;

const ARC_DEGREES: readonly number[] = [0, -25, 25, -50, 50, -75, 75];
const ARC_METRES: readonly number[] = [3, 4.5, 6, 2];
const ELBOW_METRES: number = 0.2;
const MAX_FOOTPRINT_METRES: number = 12;
const MAX_FOOTPRINT_RISE: number = 2.5;

/** Straight behind first, then fanning out. The tightest ring is a last resort for small rooms. */
export function arcBehind(player: Traveller, body: Body): Point[] {
  const spots: Point[] = [];
  for (const metres of ARC_METRES) {
    for (const degrees of ARC_DEGREES) {
      spots.push(pointAlong(player.position, player.heading + 180 + degrees, metres + body.radius));
    }
  }
  return spots;
}

/** Newest first. */
export function footprintsBehind(player: Traveller, body: Body, now: number): Point[] {
  const behind: Point[] = [];
  for (const place of player.trail.places(now)) {
    const metres: number = flatDistance(place, player.position);
    if (metres < 2 + body.radius || metres > MAX_FOOTPRINT_METRES) continue;
    if (Math.abs(place.y - player.position.y) > MAX_FOOTPRINT_RISE) continue;
    if (angleBetween(headingTo(player.position, place), player.heading) > 90) behind.push(place);
  }
  return behind;
}

export function firstGoodSpot(follower: Follower, spots: readonly Point[], test: SpotTest, now: number): Search {
  const counts: Map<Refusal, number> = new Map<Refusal, number>();
  let commonest: Refusal = "no-room";
  for (const spot of spots) {
    // A spot no nearer than the follower is would be on its own side of the fence, and be tried for ever.
    if (distance(spot, follower.master.position) > follower.clock.gap - 1) continue;
    const refusal: Refusal | undefined = isReserved(spot, follower, now) ? "crowded" : test(spot);
    if (refusal === undefined) return { spot, refusal: commonest };
    const count: number = (counts.get(refusal) ?? 0) + 1;
    if (count > (counts.get(commonest) ?? 0)) commonest = refusal;
    counts.set(refusal, count);
  }
  return { spot: undefined, refusal: commonest };
}

/** A gap between walls, with or without a door. `roomTowards` is the distance to the wall along a heading. */
export function isDoorway(roomTowards: (heading: number) => number): boolean {
  for (let heading: number = 0; heading < 180; heading += 45) {
    if (roomTowards(heading) + roomTowards(heading + 180) < DOORWAY_METRES) return true;
  }
  return false;
}

/** An arrival takes a moment to get its body, so the world cannot be asked about it yet. */
function isReserved(spot: Point, follower: Follower, now: number): boolean {
  for (const arrival of follower.master.recentArrivals(now)) {
    if (flatDistance(arrival.place, spot) < arrival.radius + follower.body.radius + ELBOW_METRES) return true;
  }
  return false;
}
