// The doors that Helm may go through.
import { Physics, Vector3 } from "unity";
import { type Door, type Interactable, type Player, PrivateArea, type ZDO, type ZNetView } from "valheim";
import { headingOf } from "../../common/geometry";
import { solidMask } from "../../common/ground";
import { toPoint } from "../../common/vectors";
import type { Doorway } from "../logic/land";

export function shutDoorsNear(centre: Vector3, metres: number, me: Player): Doorway[] {
  const doors: Door[] = [];
  for (const collider of Physics.OverlapSphere(centre, metres, solidMask())) {
    const door: Door | null = collider?.GetComponentInParent<Door>() ?? null;
    if (door !== null && !doors.includes(door) && isShut(door) && mayOpen(door)) doors.push(door);
  }
  return doors.map((door: Door): Doorway => doorway(door, me));
}

function doorway(door: Door, me: Player): Doorway {
  const position: Vector3 = door.transform.position;
  const forward: Vector3 = door.transform.forward;
  return {
    centre: toPoint(position),
    heading: headingOf(forward.x, forward.z),
    isShut: (): boolean => isShut(door),
    // The door itself checks no distance.
    use: (): void => {
      const inReach: boolean = Vector3.Distance(me.GetEyePoint(), position) <= me.m_maxInteractDistance;
      if (inReach && recordOf(door) !== null) pressUse(door, me);
    },
  };
}

function pressUse(door: Interactable, me: Player): void {
  door.Interact(me, false, false);
}

/** A door that needs a key is the player's own decision. Asking a ward must not make it flash. */
function mayOpen(door: Door): boolean {
  if (door.m_keyItem !== null || door.m_canNotBeClosed) return false;
  return !door.m_checkGuardStone || PrivateArea.CheckAccess(door.transform.position, 0, false);
}

function isShut(door: Door): boolean {
  return recordOf(door)?.GetInt("state") === 0;
}

function recordOf(door: Door | null): ZDO | null {
  return door?.GetComponent<ZNetView>()?.GetZDO() ?? null;
}
