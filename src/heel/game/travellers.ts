// Who is connected and where they are. A server has the connections; a client has only the player list.
import { Vector3 } from "unity";
import { Player, type Ship, type ZDO, ZDOExtraData, type ZDOID, ZNet } from "valheim";
import { headingOf, isFinitePoint, Point } from "../../common/geometry";
import { copyVector } from "../../common/vectors";
import { Traveller, travellerOf } from "../logic/traveller";
import { spend } from "./budget";
import { runsHeel } from "./records";
import type { Session } from "./session";

export const travellers: Traveller[] = [];

const seen: Traveller[] = [];
const position: Point = new Point(0, 0, 0);

export function readTravellers(session: Session, now: number): void {
  seen.length = 0;
  readLocalPlayer(session, now);
  if (session.net.IsServer()) {
    for (const peer of session.net.GetPeers()) {
      if (peer.m_uid === 0n) continue;
      const body: ZDO | null = session.zdos.GetZDO(peer.m_characterID);
      // A client says which body is its own, so the claim is checked against the connection.
      readBody(see(peer.m_uid, peer.m_playerName), body?.GetOwner() === peer.m_uid ? body : null, session, now);
    }
  } else {
    for (const listed of session.net.GetPlayerList()) {
      const id: ZDOID = listed.m_characterID;
      if (id.IsNone() || id.UserID === ZNet.GetUID()) continue;
      readBody(see(id.UserID, listed.m_name), session.zdos.GetZDO(id), session, now);
    }
  }
  travellers.length = 0;
  for (const traveller of seen) travellers.push(traveller);
  for (const traveller of travellers) traveller.hasNamesake = countNamed(traveller.name, session) > 1;
}

export function localTraveller(): Traveller | undefined {
  for (const traveller of travellers) {
    if (traveller.isLocal) return traveller;
  }
  return undefined;
}

function see(peer: bigint, name: string): Traveller {
  const traveller: Traveller = travellerOf(peer, travellers) ?? new Traveller(peer);
  traveller.name = name;
  seen.push(traveller);
  return traveller;
}

function readLocalPlayer(session: Session, now: number): void {
  const player: Player | null = Player.m_localPlayer;
  const body: ZDO | null = player === null ? null : session.zdos.GetZDO(player.GetZDOID());
  const name: string = body?.GetString("playerName", "") ?? "";
  // Between death and respawn there is no body, but the followers must not be forgotten.
  const known: string = name === "" ? (localTraveller()?.name ?? "") : name;
  if (known === "") return;
  const traveller: Traveller = see(ZNet.GetUID(), known);
  traveller.isLocal = true;
  traveller.teleporting = player?.IsTeleporting() ?? false;
  readBody(traveller, body, session, now);
}

function readBody(traveller: Traveller, body: ZDO | null, session: Session, now: number): void {
  spend(2);
  if (body !== null) copyVector(body.GetPosition(), position);
  if (body === null || body.GetBool("dead", false) || !isFinitePoint(position)) {
    traveller.present = false;
    return;
  }
  // The game connects a player to whatever moving thing they stand on, sit on or steer.
  const carrier: ZDO | null = session.zdos.GetZDO(body.GetConnectionZDOID(ZDOExtraData.ConnectionType.SyncTransform));
  traveller.observe(position, isShip(carrier, session), carrier !== null, now);
  const forward: Vector3 = body.GetRotation().mul(Vector3.forward);
  const heading: number = headingOf(forward.x, forward.z);
  traveller.heading = Number.isFinite(heading) ? heading : 0;
  traveller.playerId = body.GetLong("playerID", 0n);
  traveller.runsHeel = runsHeel(body);
}

function isShip(carrier: ZDO | null, session: Session): boolean {
  if (carrier === null) return false;
  return (session.scene.GetPrefab(carrier.GetPrefab())?.GetComponent<Ship>() ?? null) !== null;
}

function countNamed(name: string, session: Session): number {
  let count: number = 0;
  if (session.net.IsServer()) {
    for (const traveller of travellers) {
      if (traveller.name === name) count++;
    }
    return count;
  }
  // The list also has players who are respawning, whom a client cannot otherwise tell apart.
  for (const listed of session.net.GetPlayerList()) {
    if (listed.m_name === name) count++;
  }
  return count;
}
