// Pushes the stick along a route.
import { clamp, flatDistance, Point } from "../../common/geometry";
import type { Footing, Land } from "./land";
import { hazardOf, LONGEST_DROP, type Route, STRIDE } from "./route";
import type { Stick } from "./stick";
import type { Walker } from "./walker";

const CORNER_RADIUS: number = 0.4;
const END_RADIUS: number = 0.1;
const LIGHTEST_PUSH: number = 0.25;
const LOOK_AHEAD: number = 1.5;
/** Rise in a stride at 38 degrees, above which the player slides unless running. */
const SLIPPERY_RISE: number = 0.39;
const LEAST_HEADWAY: number = 1;
const STUCK_SECONDS: number = 4;

export class Walk {
  private readonly walker: Walker;
  private readonly land: Land;
  private readonly ahead: Point = new Point(0, 0, 0);
  private readonly lastHeadwayAt: Point = new Point(0, 0, 0);
  private route: Route | undefined = undefined;
  private next: number = 0;
  private pushedSeconds: number = 0;
  private climbing: boolean = false;

  constructor(walker: Walker, land: Land) {
    this.walker = walker;
    this.land = land;
  }

  begin(route: Route): void {
    this.route = route;
    this.next = 0;
  }

  drop(): void {
    this.route = undefined;
  }

  isUnderWay(): boolean {
    return this.route !== undefined;
  }

  /** Returns false, and drops the route, when pushing has long led nowhere. */
  push(stick: Stick, hurry: boolean, seconds: number): boolean {
    const route: Route | undefined = this.route;
    const corner: Point | undefined = route === undefined ? undefined : this.nextCorner(route);
    if (route === undefined || corner === undefined || !this.isSafeTowards(corner, route)) {
      this.drop();
      return true;
    }
    const here: Point = this.walker.position;
    const metres: number = flatDistance(here, corner);
    const last: boolean = this.next === route.corners.length - 1;
    // Easing off in the last metre keeps the player from sliding past the end.
    const strength: number = last ? clamp(metres, LIGHTEST_PUSH, 1) : 1;
    stick.east = ((corner.x - here.x) / metres) * strength;
    stick.north = ((corner.z - here.z) / metres) * strength;
    // Stamina spent before a swim would be missed in it.
    const worthRunning: boolean = (hurry || this.climbing) && route.metresSwum === 0 && strength === 1;
    stick.run = this.walker.maySprint() && worthRunning;
    return this.makesHeadway(seconds);
  }

  private nextCorner(route: Route): Point | undefined {
    for (; this.next < route.corners.length; this.next++) {
      const corner: Point | undefined = route.corners[this.next];
      const reached: number = this.next === route.corners.length - 1 ? END_RADIUS : CORNER_RADIUS;
      if (corner !== undefined && flatDistance(this.walker.position, corner) > reached) return corner;
    }
    return undefined;
  }

  /** The route was safe when it was made. Since then the player may have been shoved, or a floor removed. */
  private isSafeTowards(corner: Point, route: Route): boolean {
    const here: Point = this.walker.position;
    const metres: number = flatDistance(here, corner);
    this.ahead.y = here.y;
    this.climbing = false;
    for (let reach: number = STRIDE; reach <= LOOK_AHEAD && reach - STRIDE < metres; reach += STRIDE) {
      const share: number = Math.min(reach / metres, 1);
      this.ahead.set(here.x + (corner.x - here.x) * share, this.ahead.y, here.z + (corner.z - here.z) * share);
      const footing: Footing = this.land.footingAt(this.ahead);
      if (hazardOf(footing) !== undefined || here.y - footing.height > LONGEST_DROP) return false;
      if (footing.surface === "deep" && !this.maySwim(route)) return false;
      if (footing.height - this.ahead.y > SLIPPERY_RISE) this.climbing = true;
      this.ahead.y = footing.height;
    }
    return true;
  }

  private maySwim(route: Route): boolean {
    return this.walker.swimming || (route.metresSwum > 0 && route.metresSwum <= this.walker.swimRange());
  }

  private makesHeadway(seconds: number): boolean {
    this.pushedSeconds += seconds;
    const moved: boolean = flatDistance(this.walker.position, this.lastHeadwayAt) >= LEAST_HEADWAY;
    if (!moved && this.pushedSeconds < STUCK_SECONDS) return true;
    this.lastHeadwayAt.copyFrom(this.walker.position);
    this.pushedSeconds = 0;
    if (!moved) this.drop();
    return moved;
  }
}
