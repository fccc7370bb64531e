// The ZDO keys that Heel reads. They are spelled out, because a key cannot change without breaking saved worlds.
import type { ZDO } from "valheim";

/** On a player's own ZDO: this player's machine moves their followers, so the server must not. */
const RUNS_HEEL: string = "dafini.heel";
const TRAP_ARMED: number = 1;

/** The game records who is followed by name only. */
export function followedName(creature: ZDO): string {
  return creature.GetString("follow", "");
}

/** `IsDead()` is never true for a creature, and one at full health has no `health` key. */
export function isLivingTame(creature: ZDO): boolean {
  return creature.GetBool("tamed", false) && creature.GetFloat("health", 1) > 0;
}

export function hasTarget(creature: ZDO): boolean {
  return creature.GetBool("haveTarget", false);
}

export function riderOf(creature: ZDO): bigint {
  return creature.GetLong("user", 0n);
}

export function petName(creature: ZDO): string {
  return creature.GetString("TamedName", "");
}

export function isArmed(trap: ZDO): boolean {
  return trap.GetInt("state", 0) === TRAP_ARMED;
}

export function runsHeel(player: ZDO): boolean {
  return player.GetBool(RUNS_HEEL, false);
}

export function markAsRunningHeel(player: ZDO): void {
  if (!runsHeel(player)) player.Set(RUNS_HEEL, true);
}

export function wardRefuses(ward: ZDO, playerId: bigint): boolean {
  if (!ward.GetBool("enabled", false)) return false;
  // The wards of the Dvergr have no creator, and a player's id is zero until their client has set it.
  if (playerId === 0n) return true;
  if (ward.GetLong("creator", 0n) === playerId) return false;
  const listed: number = Math.min(ward.GetInt("permitted", 0), 256);
  for (let index: number = 0; index < listed; index++) {
    if (ward.GetLong(`pu_id${index}`, 0n) === playerId) return false;
  }
  return true;
}
