// The game's paths run through lava, over cliffs and across any sea. A route is the part of one that is safe.
import { flatDistance, Point } from "../../common/geometry";
import { swim } from "../config";
import type { Footing, Land } from "./land";
import type { Walker } from "./walker";

export type Obstacle =
  "lava" | "tar" | "boiling" | "drop" | "steep" | "water" | "long swim" | "tired" | "winded" | "stuck" | "no way";

export interface Route {
  readonly corners: readonly Point[];
  readonly end: Point;
  readonly length: number;
  readonly metresSwum: number;
  /** What cut it short. */
  readonly obstacle: Obstacle | undefined;
}

export const STRIDE: number = 0.5;
/** Falls hurt from 4 m. */
export const LONGEST_DROP: number = 3.5;
/** A stride that descends more than this, some 50 degrees, is part of a fall. */
const SHEER_DESCENT: number = 0.6;
const METRES_SHORT_OF_OBSTACLE: number = 1.5;
/** No more of a path is examined. The rest is searched for again on the way. */
const MAX_LENGTH: number = 120;

export function safePartOf(path: readonly Point[], from: Point, walker: Walker, land: Land): Route {
  const survey: Survey = new Survey(from, walker, land);
  let previous: Point = from;
  for (const corner of path) {
    if (!survey.cross(previous, corner)) return survey.cutShort(path, from);
    previous = corner;
  }
  if (survey.afloat > 0) {
    survey.obstacle = unswimmable();
    return survey.cutShort(path, from);
  }
  return { corners: path, end: survey.feet, length: survey.walked, metresSwum: survey.swum, obstacle: undefined };
}

/** Walks a path in thought, a stride at a time. Its corners do not follow the ground, so their heights are not used. */
class Survey {
  readonly feet: Point;
  walked: number = 0;
  /** Metres of the swim that is under way, and of the one that is done. */
  afloat: number = 0;
  swum: number = 0;
  obstacle: Obstacle | undefined = undefined;
  private readonly walker: Walker;
  private readonly land: Land;
  /** Metres of the fall that is under way. */
  private fallen: number = 0;
  private safeLength: number = 0;
  private safeHeight: number;
  private landedAt: number = 0;

  constructor(from: Point, walker: Walker, land: Land) {
    this.feet = new Point(from.x, from.y, from.z);
    this.safeHeight = from.y;
    this.walker = walker;
    this.land = land;
  }

  cross(from: Point, to: Point): boolean {
    const length: number = flatDistance(from, to);
    const strides: number = Math.ceil(length / STRIDE);
    for (let stride: number = 1; stride <= strides; stride++) {
      const share: number = stride / strides;
      this.feet.set(from.x + (to.x - from.x) * share, this.feet.y, from.z + (to.z - from.z) * share);
      if (this.walked > MAX_LENGTH || !this.tread(this.land.footingAt(this.feet), length / strides)) return false;
    }
    return true;
  }

  /** Stopping short must not end a route in the water that it has just crossed. */
  cutShort(path: readonly Point[], from: Point): Route {
    const length: number = Math.max(this.safeLength - METRES_SHORT_OF_OBSTACLE, this.landedAt);
    const corners: Point[] = firstMetres(path, from, length);
    const last: Point = corners.at(-1) ?? from;
    return {
      corners,
      end: new Point(last.x, this.safeHeight, last.z),
      length,
      metresSwum: this.swum,
      obstacle: this.obstacle,
    };
  }

  private tread(footing: Footing, metres: number): boolean {
    const descent: number = this.feet.y - footing.height;
    this.fallen = descent > (SHEER_DESCENT * metres) / STRIDE ? this.fallen + descent : 0;
    this.walked += metres;
    this.feet.y = footing.height;
    this.obstacle = this.fallen > LONGEST_DROP ? "drop" : hazardOf(footing);
    if (this.obstacle !== undefined) return false;
    if (footing.surface === "deep") return this.swimOn(metres);
    if (this.afloat > 0 && !this.comeAshore()) return false;
    if (this.fallen === 0) {
      this.safeLength = this.walked;
      this.safeHeight = footing.height;
    }
    return true;
  }

  /** A second swim is left for a later route, when the stamina for it is known. */
  private swimOn(metres: number): boolean {
    if (this.swum > 0) return false;
    this.afloat += metres;
    if (this.afloat <= Math.max(this.walker.restedSwimRange(), this.walker.swimRange())) return true;
    this.obstacle = unswimmable();
    return false;
  }

  private comeAshore(): boolean {
    if (this.afloat > this.walker.swimRange()) {
      this.obstacle = "tired";
      return false;
    }
    this.swum = this.afloat;
    this.afloat = 0;
    this.landedAt = this.walked;
    return true;
  }
}

export function hazardOf(footing: Footing): Obstacle | undefined {
  if (footing.surface === "lava") return "lava";
  if (footing.surface === "tar") return "tar";
  if (footing.surface === "boiling") return "boiling";
  if (footing.surface === "steep") return "steep";
  return footing.surface === "void" ? "drop" : undefined;
}

function unswimmable(): Obstacle {
  return swim.value ? "long swim" : "water";
}

function firstMetres(path: readonly Point[], from: Point, metres: number): Point[] {
  const corners: Point[] = [];
  let previous: Point = from;
  let left: number = metres;
  for (const corner of path) {
    if (left <= 0) break;
    const length: number = flatDistance(previous, corner);
    const share: number = length > left ? left / length : 1;
    corners.push(
      new Point(previous.x + (corner.x - previous.x) * share, corner.y, previous.z + (corner.z - previous.z) * share),
    );
    previous = corner;
    left -= length;
  }
  return corners;
}
