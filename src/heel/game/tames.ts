// The parked animals that this machine simulates, and how far each has got on its way out of harm.
import type { CapsuleCollider, Rigidbody } from "unity";
import type { BaseAI, Character, ZDO, ZNetView } from "valheim";
import type { Point } from "../../common/geometry";
import type { Victim } from "./hazard-sense";
import { followedName, hasTarget } from "./records";
import { bodyOf } from "./species";

export class Tame {
  readonly character: Character;
  readonly view: ZNetView;
  readonly rigidbody: Rigidbody;
  readonly victim: Victim;
  checkAt: number = 0;
  exit: Point | undefined = undefined;
  /** The least distance to the exit so far, and when it got there. */
  nearest: number = 0;
  nearestAt: number = 0;
  /** Degrees added to the first direction tried, after an exit that could not be reached. */
  detour: number = 0;

  constructor(character: Character, view: ZNetView, rigidbody: Rigidbody, capsule: CapsuleCollider) {
    this.character = character;
    this.view = view;
    this.rigidbody = rigidbody;
    this.victim = {
      body: bodyOf(capsule),
      fireproof: character.m_tolerateFire,
      smokeproof: character.m_tolerateSmoke,
      aquatic: false,
    };
  }
}

const tames: Map<BaseAI, Tame> = new Map<BaseAI, Tame>();

/** Young animals have no `Tameable`, so this goes by the character. */
export function parkedTame(ai: BaseAI): Tame | undefined {
  const tame: Tame | undefined = tames.get(ai) ?? meet(ai);
  const zdo: ZDO | null = tame?.view.GetZDO() ?? null;
  if (tame === undefined || zdo === null || !tame.character.IsTamed()) return undefined;
  tame.victim.aquatic = !ai.m_avoidWater;
  return followedName(zdo) === "" && !hasTarget(zdo) ? tame : undefined;
}

function meet(ai: BaseAI): Tame | undefined {
  const character: Character | null = ai.GetComponent<Character>();
  if (character === null || !character.IsTamed() || character.IsFlying()) return undefined;
  const view: ZNetView | null = ai.GetComponent<ZNetView>();
  const capsule: CapsuleCollider | null = ai.GetComponent<CapsuleCollider>();
  const rigidbody: Rigidbody | null = ai.GetComponent<Rigidbody>();
  if (view === null || rigidbody === null || capsule === null) return undefined;
  for (const known of tames.keys()) {
    if (!known) tames.delete(known);
  }
  const tame: Tame = new Tame(character, view, rigidbody, capsule);
  tames.set(ai, tame);
  return tame;
}
