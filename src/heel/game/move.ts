import { Physics, type Rigidbody, Vector3 } from "unity";
import { type ZDO, ZDOExtraData, ZDOID, ZNet, type ZNetView } from "valheim";
import type { Point } from "../../common/geometry";
import { raised, toVector } from "../../common/vectors";
import type { Session } from "./session";

/** A machine that simulates an animal raises its revision up to twice a frame, and only a higher one is accepted. */
const REVISION_LEAD: number = 2000;
/** So that the capsule does not start inside the floor. */
const LIFT_METRES: number = 0.1;

/**
 * `overrule` makes this copy win over what another machine is writing. It is only for a copy known to be current:
 * a stale one would undo whatever happened since, such as a friend's "stay".
 */
export function moveCreature(zdo: ZDO, spot: Point, overrule: boolean, session: Session): void {
  const target: Vector3 = raised(toVector(spot), LIFT_METRES);
  if (overrule) zdo.DataRevision += REVISION_LEAD;
  // In this order: only an owner's change of position is sent.
  zdo.SetOwner(ZNet.GetUID());
  zdo.SetPosition(target);
  zdo.Set("vel", Vector3.zero);
  // Other machines would go on drawing it relative to the deck it stood on.
  if (!zdo.GetConnectionZDOID(ZDOExtraData.ConnectionType.SyncTransform).IsNone()) {
    zdo.UpdateConnection(ZDOExtraData.ConnectionType.SyncTransform, ZDOID.None);
  }
  const instance: ZNetView | null = session.scene.FindInstance(zdo);
  if (instance !== null) moveInstance(instance, target);
  // The game sends by where an object is now, so those who could see its old place would keep a frozen copy.
  if (session.net.IsServer()) session.zdos.ForceSendZDO(zdo.m_uid);
}

/** The owner copies the rigidbody's position over the ZDO's every frame. */
function moveInstance(instance: ZNetView, target: Vector3): void {
  instance.transform.position = target;
  const body: Rigidbody | null = instance.GetComponent<Rigidbody>();
  if (body !== null) {
    body.position = target;
    if (!body.isKinematic) body.linearVelocity = Vector3.zero;
  }
  Physics.SyncTransforms();
}
