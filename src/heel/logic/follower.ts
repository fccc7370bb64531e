import { distance, Point } from "../../common/geometry";
import { adriftDistance, stallDistance } from "../config";
import type { Body } from "./body";
import { CatchUpClock } from "./clock";
import type { Refusal } from "./spots";
import type { Traveller } from "./traveller";

const RETRY_SECONDS: number = 2;
/** A machine that was simulating the animal can undo a move for about this long. */
const VERIFY_SECONDS: number = 5;
/** Not a multiple of the game's two-second ownership scan, so a retry does not lose the same race again. */
const MOVE_AGAIN_SECONDS: number = 3;

/** A tamed, living creature that follows a connected player. */
export class Follower {
  readonly master: Traveller;
  readonly body: Body;
  readonly position: Point = new Point(0, 0, 0);
  readonly clock: CatchUpClock = new CatchUpClock();
  /** The peer that simulates it, or did last. Zero for nobody. */
  owner: bigint = 0n;
  /** The peer in its saddle. The game leaves this behind when a rider disconnects. */
  rider: bigint = 0n;
  hasTarget: boolean = false;
  excluded: boolean = false;
  /** The delay is waived until it arrives. */
  hurried: boolean = false;
  retryAt: number = 0;
  /** Why the last search for a spot found none. */
  refusal: Refusal | undefined = undefined;
  private readonly movedFrom: Point = new Point(0, 0, 0);
  private movedBy: number = 0;
  private movedAt: number = -Infinity;
  private readonly lastPosition: Point = new Point(0, 0, 0);

  constructor(master: Traveller, body: Body) {
    this.master = master;
    this.body = body;
  }

  advance(elapsed: number, now: number): void {
    if (!this.master.present) return;
    // Big animals keep each other farther from the player.
    const near: number = stallDistance.value + 2 * Math.max(0, this.body.radius - 0.5);
    this.clock.advance(elapsed, this.position, this.master.position, near, adriftDistance.value);
    // At the far end of the same deck it is not stuck.
    if (this.clock.lag === "stalled" && this.master.isAboard(now)) this.clock.reset();
    if (this.clock.lag === "none") {
      this.hurried = false;
      this.refusal = undefined;
    } else if (this.moveWasUndone(now)) {
      this.hurried = true;
    }
    this.lastPosition.copyFrom(this.position);
  }

  /** Returns false when it is already with its player. */
  hurry(): boolean {
    this.hurried = this.clock.lag !== "none";
    return this.hurried;
  }

  foundNoSpot(refusal: Refusal, now: number): void {
    this.refusal = refusal;
    this.retryAt = now + RETRY_SECONDS;
  }

  arrived(place: Point, now: number): void {
    this.movedFrom.copyFrom(this.position);
    this.movedBy = distance(this.position, place);
    this.movedAt = now;
    this.retryAt = now + MOVE_AGAIN_SECONDS;
    this.position.copyFrom(place);
    this.lastPosition.copyFrom(place);
    this.clock.reset();
    this.hurried = false;
    this.refusal = undefined;
    this.master.recordArrival(place, this.body.radius, now);
  }

  /** It is back in one leap. One that runs back, to a fight for example, gets the whole delay again. */
  private moveWasUndone(now: number): boolean {
    if (now - this.movedAt >= VERIFY_SECONDS) return false;
    const isBack: boolean = distance(this.position, this.movedFrom) < this.movedBy / 4;
    return isBack && distance(this.position, this.lastPosition) > this.movedBy / 2;
  }
}
