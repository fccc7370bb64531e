// Decides, in each physics step, whether the controls are Helm's or the player has taken them back.
import type { Walker } from "./walker";

/** With `nobody`, the follow waits and the player's own input goes through. With `player`, it is over. */
export type Driver = "helm" | "nobody" | "player";

/** Time to let go of a key that was down when the follow began, or that got the player out of a seat. */
const GRACE_SECONDS: number = 1;
/** Less than this is a worn stick. */
const DEAD_ZONE: number = 0.1;

export class Takeover {
  paused: boolean = false;
  private graceSeconds: number = GRACE_SECONDS;

  /** `push` is the length of the player's own movement input, and `ownMove` is an auto-run or a dodge. */
  judge(walker: Walker, push: number, ownMove: boolean, seconds: number): Driver {
    // The pause lasts through a jump on a deck, in which the player stands on nothing.
    this.paused = walker.occupied || (this.paused && walker.airborne);
    if (this.paused) {
      this.graceSeconds = GRACE_SECONDS;
      return "nobody";
    }
    if (ownMove) return "player";
    if (push <= DEAD_ZONE) {
      this.graceSeconds = 0;
      return "helm";
    }
    this.graceSeconds -= seconds;
    return this.graceSeconds > 0 ? "nobody" : "player";
  }
}
