// Between Unity's vectors and the points that pure logic works on.
import { Vector3 } from "unity";
import { Point } from "./geometry";

export function toVector(point: Point): Vector3 {
  return new Vector3(point.x, point.y, point.z);
}

export function toPoint(vector: Vector3): Point {
  return new Point(vector.x, vector.y, vector.z);
}

export function raised(point: Vector3, metres: number): Vector3 {
  return point.with({ y: point.y + metres });
}

/** `toPoint` without the allocation. */
export function copyVector(vector: Vector3, into: Point): void {
  into.set(vector.x, vector.y, vector.z);
}
