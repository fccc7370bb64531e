// Lists what stands around a player, over as many frames as the budget makes it take.
import { List } from "dotnet";
import { Quaternion, Vector3 } from "unity";
import type { ZDO } from "valheim";
import { flatDistance, Point } from "../../common/geometry";
import { copyVector, toPoint, toVector } from "../../common/vectors";
import { type Fixture, roundFixture } from "../logic/surroundings";
import type { Traveller } from "../logic/traveller";
import { spend } from "./budget";
import { Extent } from "./extent";
import { type Outline, outlineOf } from "./outlines";
import { wardRefuses } from "./records";
import type { Session } from "./session";
import { collectAround } from "./zone-objects";

/** How far the player may move while a survey runs. */
export const SURVEY_SLACK_METRES: number = 6;
/** Covers the farthest spot, a body, the room kept around a passage, and the slack. */
const REACH_METRES: number = 24;

const objects: List<ZDO> = new List<ZDO>();
const position: Point = new Point(0, 0, 0);

export class Survey {
  readonly centre: Point = new Point(0, 0, 0);
  readonly fixtures: Fixture[] = [];
  private readonly playerId: bigint;
  private examined: number = 0;

  /** One at a time: they share a list. */
  constructor(player: Traveller, session: Session) {
    this.centre.copyFrom(player.position);
    this.playerId = player.playerId;
    objects.Clear();
    collectAround(session.zdos, toVector(this.centre), objects);
  }

  /** Returns true once it is complete. */
  proceed(session: Session): boolean {
    const end: number = this.examined + spend(objects.Count - this.examined);
    for (; this.examined < end; this.examined++) this.examine(objects.get_Item(this.examined), session);
    return this.examined === objects.Count;
  }

  private examine(zdo: ZDO, session: Session): void {
    const outline: Outline | null = outlineOf(zdo.GetPrefab(), session.scene);
    if (outline === null) return;
    copyVector(zdo.GetPosition(), position);
    if (outline.wardRadius > 0 && wardRefuses(zdo, this.playerId)) {
      this.fixtures.push(roundFixture("ward", toPoint(zdo.GetPosition()), outline.wardRadius));
    }
    const scale: Vector3 = scaleOf(zdo, outline);
    const size: Vector3 = Vector3.Scale(outline.extent.max.sub(outline.extent.min), scale);
    if (flatDistance(position, this.centre) < REACH_METRES + size.magnitude) {
      this.fixtures.push(fixtureOf(zdo, outline, scale));
    }
  }
}

function scaleOf(zdo: ZDO, outline: Outline): Vector3 {
  const even: number = zdo.GetFloat("scaleScalar", 0);
  return zdo.GetVec3("scale", even > 0 ? Vector3.one.mul(even) : outline.scale);
}

/** Turned as the object is, and grown to hold it when it also leans. */
function fixtureOf(zdo: ZDO, outline: Outline, scale: Vector3): Fixture {
  const heading: number = zdo.GetRotation().eulerAngles.y;
  const lean: Quaternion = Quaternion.Euler(0, -heading, 0).mul(zdo.GetRotation());
  const upright: Extent = new Extent();
  upright.includeBox(
    outline.extent.min,
    outline.extent.max,
    (corner: Vector3): Vector3 => lean.mul(Vector3.Scale(corner, scale)),
  );
  const half: Vector3 = upright.max.sub(upright.min).mul(0.5);
  const centre: Point = toPoint(zdo.GetPosition().add(Quaternion.Euler(0, heading, 0).mul(upright.min.add(half))));
  return {
    kind: outline.kind,
    centre,
    heading,
    halfWidth: half.x,
    halfDepth: half.z,
    radius: 0,
    bottom: centre.y - half.y,
    top: centre.y + half.y,
  };
}
