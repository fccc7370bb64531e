// Reads the player's own body for the logic.
import { type Character, Game, type Player } from "valheim";
import { copyVector } from "../../common/vectors";
import type { Walker } from "../logic/walker";

export function readBody(me: Player, walker: Walker): void {
  copyVector(me.transform.position, walker.position);
  walker.radius = me.GetRadius();
  walker.stamina = me.GetStamina();
  walker.maxStamina = me.GetMaxStamina();
  // As for a novice: skill only makes a swim cheaper.
  walker.staminaPerMetreSwum = (me.m_swimStaminaDrainMinSkill * Game.m_moveStaminaRate) / me.m_swimSpeed;
  walker.swimming = me.IsSwimming();
  walker.crouching = me.m_crouchToggled;
  walker.airborne = !me.IsOnGround() && !walker.swimming;
  walker.occupied = isSeated(me) || me.IsTeleporting() || isCarried(me);
}

function isSeated(me: Player): boolean {
  return me.IsAttached() || me.InEmote() || me.GetDoodadController() !== null;
}

/** By the valkyrie of the intro, or by a ship. */
function isCarried(me: Character): boolean {
  return me.InIntro() || me.GetStandingOnShip() !== null;
}
