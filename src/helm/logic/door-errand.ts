// To the navmesh a shut door is a wall. This finds one that helps, goes through it and shuts it again.
import { flatDistance, type Point, pointAlong } from "../../common/geometry";
import type { Doorway, Land } from "./land";
import type { Plan, Planner } from "./planner";
import { safePartOf } from "./route";
import { Spot } from "./spot";
import type { Stick } from "./stick";
import { Walk } from "./walk";
import type { Walker } from "./walker";

interface Crossing {
  readonly door: Doorway;
  readonly before: Spot;
  readonly beyond: Point;
}

type Stage = "choose" | "approach" | "open" | "cross" | "done";

const SEARCH_RADIUS: number = 16;
const MAX_DOORS: number = 4;
const METRES_BEFORE: number = 1.2;
/** Clear of the leaf as it swings back, and still within reach. */
const METRES_BEYOND: number = 2.2;
const APPROACH_RADIUS: number = 0.6;
const DOORWAY_RADIUS: number = 0.8;
const SWING_SECONDS: number = 1.2;
const LEAST_METRES_GAINED: number = 1;

export class DoorErrand {
  /** The player has gone through a door. */
  succeeded: boolean = false;
  private readonly walker: Walker;
  private readonly land: Land;
  private readonly planner: Planner;
  private readonly walk: Walk;
  private readonly goal: Spot;
  private readonly shortfall: number;
  private readonly crossings: Crossing[] = [];
  private stage: Stage = "choose";
  private openedAt: number = 0;

  /** `shortfall` is how near to the goal one can get without a door. */
  constructor(walker: Walker, land: Land, planner: Planner, goal: Spot, shortfall: number) {
    this.walker = walker;
    this.land = land;
    this.planner = planner;
    this.walk = new Walk(walker, land);
    this.goal = goal;
    this.shortfall = shortfall;
    const doors: Doorway[] = land.doorsNear(walker.position, SEARCH_RADIUS);
    doors.sort((a: Doorway, b: Doorway): number => this.lengthThrough(a) - this.lengthThrough(b));
    for (const door of doors.slice(0, MAX_DOORS)) {
      this.crossings.push(this.crossing(door, door.heading), this.crossing(door, door.heading + 180));
    }
  }

  /** Returns false once it is over. */
  step(stick: Stick, now: number, seconds: number): boolean {
    const crossing: Crossing | undefined = this.crossings[0];
    if (crossing === undefined) return false;
    if (this.stage === "choose") this.choose(crossing, now);
    else if (this.stage === "open") this.awaitSwing(crossing, now);
    else if (this.walk.isUnderWay()) this.walk.push(stick, false, seconds);
    else if (this.stage === "approach") this.open(crossing, now);
    else this.shut(crossing);
    return this.stage !== "done";
  }

  private choose(crossing: Crossing, now: number): void {
    if (!this.planner.isReady(now)) return;
    const approach: Plan = this.planner.search(this.walker.position, crossing.before, false, now);
    if (approach.obstacle !== undefined || !this.helps(crossing, now)) {
      this.crossings.shift();
      return;
    }
    this.walk.begin(approach.route);
    this.stage = "approach";
  }

  private helps(crossing: Crossing, now: number): boolean {
    const onward: Plan = this.planner.search(crossing.beyond, this.goal, false, now);
    return onward.obstacle === undefined || onward.shortfall < this.shortfall - LEAST_METRES_GAINED;
  }

  private open(crossing: Crossing, now: number): void {
    const ready: boolean = crossing.before.contains(this.walker.position, APPROACH_RADIUS) && crossing.door.isShut();
    if (ready) crossing.door.use();
    this.openedAt = now;
    this.stage = ready ? "open" : "done";
  }

  /** The navmesh learns of an open door only seconds later, so these few steps go without it. */
  private awaitSwing(crossing: Crossing, now: number): void {
    if (now - this.openedAt < SWING_SECONDS) return;
    this.walk.begin(safePartOf([crossing.door.centre, crossing.beyond], this.walker.position, this.walker, this.land));
    this.stage = crossing.door.isShut() ? "done" : "cross";
  }

  /** A gate that was left open would let a pen's animals out. */
  private shut(crossing: Crossing): void {
    const here: Point = this.walker.position;
    if (!crossing.door.isShut() && flatDistance(here, crossing.door.centre) > DOORWAY_RADIUS) crossing.door.use();
    this.succeeded = flatDistance(here, crossing.beyond) < METRES_BEYOND;
    this.stage = "done";
  }

  private crossing(door: Doorway, heading: number): Crossing {
    const beyond: Point = pointAlong(door.centre, heading, METRES_BEYOND);
    beyond.y = this.land.floorHeight(beyond);
    return {
      door,
      before: new Spot(pointAlong(door.centre, heading, -METRES_BEFORE), this.land, APPROACH_RADIUS, 0),
      beyond,
    };
  }

  private lengthThrough(door: Doorway): number {
    return flatDistance(this.walker.position, door.centre) + flatDistance(door.centre, this.goal.point);
  }
}
