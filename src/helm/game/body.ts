// Reads the player's own body for the logic.
import { type Character, Game, type Player } from "valheim";
import { copyVector } from "../../common/vectors";
import type { Walker } from "../logic/walker";

export function readBody(me: Player, walker: Walker): void {
  copyVector(me.transform.position, walker.position);
  walker.radius = me.GetRadius();
  walker.stamina = me.GetStamina();
  walker.maxStamina = me.GetMaxStamina();
  walker.staminaPerMetreSwum = staminaPerSecondSwum(me) / me.m_swimSpeed;
  walker.swimming = me.IsSwimming();
  walker.crouching = me.m_crouchToggled;
  walker.airborne = !me.IsOnGround() && !walker.swimming;
  walker.occupied = isSeated(me) || me.IsTeleporting() || isCarried(me);
}

/** As for a novice, since skill only makes a swim cheaper. A world's two stamina modifiers both apply. */
function staminaPerSecondSwum(me: Player): number {
  return me.m_swimStaminaDrainMinSkill * Game.m_moveStaminaRate * Game.m_staminaRate;
}

function isSeated(me: Player): boolean {
  return me.IsAttached() || me.InEmote() || me.GetDoodadController() !== null;
}

/** By the valkyrie of the intro, or by a ship. */
function isCarried(me: Character): boolean {
  return me.InIntro() || me.GetStandingOnShip() !== null;
}
