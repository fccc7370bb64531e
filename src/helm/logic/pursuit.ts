// One follow, a physics step at a time: whom to go after, when to search, and when to give up.
import { distance, flatDistance } from "../../common/geometry";
import {
  holdWhenClose,
  openDoors,
  playerWaitSeconds,
  replanTicks,
  retryTicks,
  SECONDS_PER_TICK,
  waitTicks,
} from "../config";
import { Choice } from "./choice";
import { DoorErrand } from "./door-errand";
import type { Land } from "./land";
import { Notices } from "./notices";
import type { Plan, Planner } from "./planner";
import { type Spot, spotBeside } from "./spot";
import { Stick } from "./stick";
import type { Target } from "./target";
import { Walk } from "./walk";
import type { Walker } from "./walker";

/** How far a target may drift before somebody who has arrived sets off again. */
const SLACK: number = 0.2;
/** Metres outside the radius at which running starts, and stops. */
const RUN_FROM: number = 5;
const RUN_UNTIL: number = 1.5;
/** A search this recent is not repeated before its target is given up for a rival. */
const FRESH_SECONDS: number = 0.5;
const LONGEST_ROUTE_SECONDS: number = 2;
/** Standing at the end of the way for this long tells a wall from a navmesh that is still being built. */
const DOOR_PATIENCE_SECONDS: number = 3;
const DOOR_RETRY_SECONDS: number = 10;

export class Pursuit {
  readonly stick: Stick = new Stick();
  private readonly walker: Walker;
  private readonly land: Land;
  private readonly planner: Planner;
  private readonly awaitsPlayer: boolean;
  private readonly notices: Notices;
  private readonly walk: Walk;
  private readonly choice: Choice = new Choice();
  private plan: Plan | undefined = undefined;
  private errand: DoorErrand | undefined = undefined;
  private plannedAt: number = 0;
  /** The current target and its rivals take turns at the planner, so that neither starves the other. */
  private rivalsTurn: boolean = false;
  private arrived: boolean = false;
  private hurrying: boolean = false;
  private unmatchedSeconds: number = 0;
  private secondsUntilDoors: number = DOOR_PATIENCE_SECONDS;

  constructor(walker: Walker, land: Land, planner: Planner, awaitsPlayer: boolean, tell: (line: string) => void) {
    this.walker = walker;
    this.land = land;
    this.planner = planner;
    this.awaitsPlayer = awaitsPlayer;
    this.notices = new Notices(tell);
    this.walk = new Walk(walker, land);
  }

  target(): Target | undefined {
    return this.choice.current;
  }

  /** Sets the stick. Returns false when patience has run out. */
  step(targets: readonly Target[], now: number, seconds: number): boolean {
    this.stick.release();
    // A swim and a doorway are seen through, whatever becomes of the target.
    if (this.walker.swimming && this.walk.isUnderWay()) {
      this.walk.push(this.stick, false, seconds);
      return true;
    }
    if (this.walker.mustRestFromSneaking() && (this.walk.isUnderWay() || this.errand !== undefined)) {
      this.notices.heldUp("winded", this.choice.current?.name ?? "", seconds);
      return true;
    }
    if (this.runErrand(now, seconds)) return true;
    const favourite: Target | undefined = this.choice.favourite(targets, this.walker.position, now);
    if (favourite === undefined) return this.wait(seconds);
    this.unmatchedSeconds = 0;
    if (this.choice.current === undefined) this.forgetRoute();
    if (favourite !== this.choice.current) this.weigh(favourite, now);
    const target: Target | undefined = this.choice.current;
    if (target !== undefined) this.approach(target, now, seconds);
    return true;
  }

  /** After a pause the player may be anywhere. */
  forgetRoute(): void {
    this.stick.release();
    this.walk.drop();
    this.plan = undefined;
    this.errand = undefined;
    this.arrived = false;
  }

  private wait(seconds: number): boolean {
    this.forgetRoute();
    this.unmatchedSeconds += seconds;
    const patience: number = Math.max(
      waitTicks.value * SECONDS_PER_TICK,
      this.awaitsPlayer ? playerWaitSeconds.value : 0,
    );
    return this.unmatchedSeconds <= patience;
  }

  /** A rival is priced before it is followed, so that one which only looks near causes no step aside. */
  private weigh(rival: Target, now: number): void {
    const spot: Spot = spotBeside(rival, this.walker, this.land);
    const maySearch: boolean = this.planner.isReady(now) && (this.rivalsTurn || !this.needsRoute(now));
    let plan: Plan | undefined;
    if (spot.contains(this.walker.position, 0)) rival.measure(0, true, now);
    else if (maySearch) plan = this.price(rival, spot, now);
    else return;
    this.rivalsTurn = false;
    if (!this.choice.prefers(rival, this.walker.position, now)) return;
    // The navmesh may have been built since the current target was missed, so that gets another search first.
    if (this.choice.current?.isInDoubt() === true && now - this.plannedAt > FRESH_SECONDS) {
      this.plan = undefined;
      return;
    }
    this.choice.adopt(rival);
    this.forgetRoute();
    if (plan !== undefined) this.take(plan, now);
  }

  private approach(target: Target, now: number, seconds: number): void {
    const spot: Spot = spotBeside(target, this.walker, this.land);
    const gap: number = flatDistance(this.walker.position, spot.point);
    const enough: number = (holdWhenClose.value ? spot.radius : spot.leastRadius) + (this.arrived ? SLACK : 0);
    this.arrived = gap <= enough && spot.isLevelWith(this.walker.position);
    if (this.arrived) {
      target.measure(0, true, now);
      this.notices.arrived();
      this.walk.drop();
      return;
    }
    if (this.planner.isReady(now) && this.needsRoute(now)) {
      this.take(this.price(target, spot, now), now);
      this.rivalsTurn = true;
    }
    this.hurrying = gap > spot.radius + (this.hurrying ? RUN_UNTIL : RUN_FROM);
    if (!this.walk.push(this.stick, this.hurrying, seconds)) {
      target.measure(0, false, now);
      this.notices.heldUp("stuck", target.name, seconds);
    } else if (this.stick.isPushed()) {
      this.notices.moving();
      this.secondsUntilDoors = Math.max(this.secondsUntilDoors, DOOR_PATIENCE_SECONDS);
    } else if (this.plan?.obstacle !== undefined) this.standBlocked(target, spot, this.plan, seconds);
  }

  private needsRoute(now: number): boolean {
    const target: Target | undefined = this.choice.current;
    const plan: Plan | undefined = this.plan;
    if (target === undefined || this.arrived) return false;
    if (plan === undefined) return true;
    const age: number = now - this.plannedAt;
    if (plan.obstacle !== undefined) return age >= retryTicks.value * SECONDS_PER_TICK;
    if (age < replanTicks.value * SECONDS_PER_TICK) return false;
    return (
      !this.walk.isUnderWay() ||
      age >= LONGEST_ROUTE_SECONDS ||
      !spotBeside(target, this.walker, this.land).contains(plan.aim, 0)
    );
  }

  private price(target: Target, spot: Spot, now: number): Plan {
    const plan: Plan = this.planner.plan(spot, now);
    const detour: number = plan.route.length + plan.shortfall - distance(this.walker.position, spot.point);
    target.measure(detour, plan.obstacle === undefined, now);
    return plan;
  }

  private take(plan: Plan, now: number): void {
    this.plan = plan;
    this.plannedAt = now;
    this.walk.begin(plan.route);
  }

  private standBlocked(target: Target, spot: Spot, plan: Plan, seconds: number): void {
    this.notices.heldUp(plan.obstacle ?? "no way", target.name, seconds);
    if (plan.obstacle !== "no way" || !openDoors.value) return;
    this.secondsUntilDoors -= seconds;
    if (this.secondsUntilDoors > 0) return;
    this.secondsUntilDoors = DOOR_RETRY_SECONDS;
    this.errand = new DoorErrand(this.walker, this.land, this.planner, spot, plan.shortfall);
  }

  private runErrand(now: number, seconds: number): boolean {
    const errand: DoorErrand | undefined = this.errand;
    if (errand === undefined) return false;
    if (errand.step(this.stick, now, seconds)) return true;
    if (errand.succeeded) this.secondsUntilDoors = DOOR_PATIENCE_SECONDS;
    this.forgetRoute();
    return false;
  }
}
