// Where other players are, as far as this client is told.
import { Vector3 } from "unity";
import { Player, ZNet } from "valheim";
import { INTERIOR_HEIGHT } from "../../common/ground";
import type { Whereabouts } from "../logic/whereabouts";

export interface Located {
  readonly position: Vector3;
  /** Null for somebody who is only on the map. */
  readonly body: Player | null;
}

/** The server's list lags by up to two seconds, so those in sight are added to it. */
export function otherPlayers(me: Player): string[] {
  const net: ZNet | null = ZNet.instance;
  if (net === null) return [];
  const names: Set<string> = new Set<string>();
  for (const listed of net.GetPlayerList()) {
    if (listed.m_name !== me.GetPlayerName()) names.add(listed.m_name);
  }
  for (const player of Player.GetAllPlayers()) {
    if (player !== null && player !== me) names.add(player.GetPlayerName());
  }
  return [...names];
}

/** Of namesakes, the nearest. Undefined for somebody who is offline, dead, or out of sight and hidden. */
export function locate(name: string, me: Player): Located | undefined {
  const here: Vector3 = me.transform.position;
  let nearest: Located | undefined;
  let inSight: boolean = false;
  for (const body of Player.GetAllPlayers()) {
    if (body === null || body === me || body.GetPlayerName() !== name) continue;
    inSight = true;
    const position: Vector3 = body.transform.position;
    const nearer: boolean =
      nearest === undefined || Vector3.Distance(here, position) < Vector3.Distance(here, nearest.position);
    if (nearer && !body.IsDead()) nearest = { position, body };
  }
  return inSight ? nearest : onTheMap(name, me);
}

export function whereaboutsOf(name: string, me: Player): Whereabouts {
  const found: Located | undefined = locate(name, me);
  if (found === undefined) return isRespawning(name) ? { kind: "respawning" } : { kind: "hidden" };
  const here: Vector3 = me.transform.position;
  if (isInDungeon(found.position) !== isInDungeon(here)) return { kind: "past a dungeon door" };
  return { kind: "located", meters: Math.round(Vector3.Distance(found.position, here)) };
}

/** A hidden player is listed at the centre of the world, and one who is respawning has no character. */
function onTheMap(name: string, me: Player): Located | undefined {
  const net: ZNet | null = ZNet.instance;
  if (net === null) return undefined;
  for (const listed of net.GetPlayerList()) {
    const somebodyElse: boolean = !listed.m_characterID.IsNone() && !listed.m_characterID.Equals(me.GetZDOID());
    if (listed.m_name === name && listed.m_publicPosition && somebodyElse) {
      return { position: listed.m_position, body: null };
    }
  }
  return undefined;
}

/** The dead body lies for some seconds. From then until the new one appears, they are listed without a character. */
function isRespawning(name: string): boolean {
  for (const body of Player.GetAllPlayers()) {
    if (body?.GetPlayerName() === name && body.IsDead()) return true;
  }
  const net: ZNet | null = ZNet.instance;
  if (net === null) return false;
  for (const listed of net.GetPlayerList()) {
    if (listed.m_name === name && listed.m_characterID.IsNone()) return true;
  }
  return false;
}

function isInDungeon(position: Vector3): boolean {
  return position.y > INTERIOR_HEIGHT;
}
