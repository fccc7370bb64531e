import { Vector3 } from "unity";

/** The smallest box along the axes that holds the points given so far, and the origin. */
export class Extent {
  min: Vector3 = Vector3.zero;
  max: Vector3 = Vector3.zero;

  include(point: Vector3): void {
    this.min = Vector3.Min(this.min, point);
    this.max = Vector3.Max(this.max, point);
  }

  includeBox(min: Vector3, max: Vector3, place: (corner: Vector3) => Vector3): void {
    for (const x of [min.x, max.x]) {
      for (const y of [min.y, max.y]) {
        for (const z of [min.z, max.z]) this.include(place(new Vector3(x, y, z)));
      }
    }
  }
}
