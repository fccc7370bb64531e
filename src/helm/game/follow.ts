// The running follow. It acts only by changing what the game's own controller passes to the player in each
// physics step, so when it ends there is nothing to let go of.
import { Time, type Vector3 } from "unity";
import { Player, type ZDOID, ZoneSystem } from "valheim";
import { type Phrase, phrase } from "../../common/text/phrase";
import { lookAtTarget } from "../config";
import type { Wanted } from "../logic/names";
import { Planner } from "../logic/planner";
import { Pursuit } from "../logic/pursuit";
import { type Driver, Takeover } from "../logic/takeover";
import type { Target } from "../logic/target";
import { Walker } from "../logic/walker";
import { readBody } from "./body";
import { relativeToCamera, turnCameraTo } from "./camera";
import { GameLand } from "./land";
import { Sightings } from "./sightings";
import { announce } from "./voice";

export const stopped: Phrase = phrase("helm_stopped", "Following stopped.");
const nothingLeft: Phrase = phrase("helm_nothing_left", "Nothing left to follow.");
const tookOver: Phrase = phrase("helm_took_over", "Following stopped: you moved.");
const hurt: Phrase = phrase("helm_hurt", "Following stopped: you were hurt.");
const died: Phrase = phrase("helm_died", "Following stopped: you died.");
const overloaded: Phrase = phrase("helm_overloaded", "Following stopped: you are carrying too much.");

class Follow {
  readonly me: Player;
  readonly sightings: Sightings;
  readonly walker: Walker = new Walker();
  readonly pursuit: Pursuit;
  readonly takeover: Takeover = new Takeover();

  constructor(me: Player, zones: ZoneSystem, wanted: Wanted, individual: ZDOID | undefined) {
    const land: GameLand = new GameLand(me, zones);
    this.me = me;
    this.sightings = new Sightings(wanted, individual);
    this.pursuit = new Pursuit(this.walker, land, new Planner(this.walker, land), wanted.players.length > 0, announce);
  }
}

let follow: Follow | undefined;

/** Replaces any follow that is running. */
export function startFollowing(me: Player, wanted: Wanted, individual: ZDOID | undefined): void {
  const zones: ZoneSystem | null = ZoneSystem.instance;
  follow = zones === null ? undefined : new Follow(me, zones, wanted, individual);
  me.m_autoRun = false;
}

/** Returns whether a follow was running. */
export function stopFollowing(): boolean {
  const running: boolean = follow !== undefined && follow.me === Player.m_localPlayer;
  follow = undefined;
  return running;
}

export function endIfHurt(player: Player): void {
  if (follow?.me === player) end(hurt);
}

/** Leaving the world destroys the player. */
export function endIfGone(): void {
  if (follow !== undefined && (Player.m_localPlayer === null || follow.me !== Player.m_localPlayer)) follow = undefined;
}

/** Returns the `movedir` for `SetControls`. `ownMove` is an auto-run or a dodge. */
export function steer(player: Player, movedir: Vector3, ownMove: boolean): Vector3 {
  const running: Follow | undefined = follow;
  if (running === undefined || running.me !== player) return movedir;
  // If the step throws, the follow is over and does not go on with a stale route.
  follow = undefined;
  const ending: Phrase | undefined = step(running, movedir.magnitude, ownMove);
  if (ending !== undefined) {
    end(ending);
    return movedir;
  }
  follow = running;
  return running.pursuit.stick.isPushed() ? relativeToCamera(running.pursuit.stick, player) : movedir;
}

/** Returns the `run` for the same call. */
export function pace(player: Player, run: boolean): boolean {
  return follow?.me === player && follow.pursuit.stick.isPushed() ? follow.pursuit.stick.run : run;
}

export function watchTarget(): void {
  if (follow === undefined || !lookAtTarget.value || follow.takeover.paused || follow.pursuit.stick.isPushed()) return;
  const target: Target | undefined = follow.pursuit.target();
  const me: Player | null = Player.m_localPlayer;
  if (target !== undefined && me !== null) turnCameraTo(target, me);
}

function end(reason: Phrase): void {
  follow = undefined;
  announce(reason.text());
}

/** Returns why the follow ends, if it does. */
function step(running: Follow, push: number, ownMove: boolean): Phrase | undefined {
  const me: Player = running.me;
  const seconds: number = Time.fixedDeltaTime;
  if (me.IsDead()) return died;
  readBody(me, running.walker);
  // A jump from a crouch or a block is a dodge as well, and the controls do not say so.
  const driver: Driver = running.takeover.judge(running.walker, push, ownMove || me.InDodge(), seconds);
  if (driver === "player") return tookOver;
  if (driver === "nobody") {
    running.pursuit.forgetRoute();
    return undefined;
  }
  // Every step under such a load drains stamina, and none comes back.
  if (me.IsEncumbered()) return overloaded;
  running.sightings.refresh(me, Time.timeAsDouble);
  return running.pursuit.step(running.sightings.targets, Time.timeAsDouble, seconds) ? undefined : nothingLeft;
}
