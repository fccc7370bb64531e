// The followers that this machine knows of, and their clocks.
import { Time } from "unity";
import { Character, type ZDO, type ZDOID } from "valheim";
import { isFinitePoint } from "../../common/geometry";
import { warnOnce } from "../../common/log";
import { copyVector } from "../../common/vectors";
import { Follower } from "../logic/follower";
import type { Traveller } from "../logic/traveller";
import { refillBudget, spend } from "./budget";
import { followedName, hasTarget, isLivingTame, riderOf } from "./records";
import { currentSession, type Session } from "./session";
import { forgetSpecies, refreshExclusions, type Species, speciesOf } from "./species";
import { readTravellers, travellers } from "./travellers";

const TICK_SECONDS: number = 0.25;
const MAX_FOLLOWERS: number = 1000;

/** Holds an id, never the ZDO: the game reuses that object for something else once the creature is gone. */
export class Tracked {
  readonly id: ZDOID;
  readonly species: Species;
  readonly follower: Follower;
  /** On a client: since when it has been asking the server for a current copy. */
  askingSince: number = Infinity;
  askedAt: number = -Infinity;
  /** On a server: when it last sent the ZDO to a player who moves their own followers. */
  remindedAt: number = -Infinity;

  constructor(id: ZDOID, species: Species, master: Traveller) {
    this.id = id;
    this.species = species;
    this.follower = new Follower(master, species.body);
  }
}

export const roster: Map<ZDOID, Tracked> = new Map<ZDOID, Tracked>();

let knownSession: Session | undefined;
let tickedAt: number = 0;
let ticked: boolean = false;

/** True in the frames in which the roster was brought up to date. */
export function rosterTicked(): boolean {
  return ticked;
}

export function updateRoster(): void {
  const session: Session | undefined = currentSession();
  const now: number = Time.timeAsDouble;
  ticked = false;
  refillBudget();
  if (session !== knownSession) {
    knownSession = session;
    roster.clear();
    travellers.length = 0;
    forgetSpecies();
  }
  if (session === undefined || now - tickedAt < TICK_SECONDS) return;
  const elapsed: number = Math.min(now - tickedAt, 1);
  tickedAt = now;
  readTravellers(session, now);
  refreshExclusions(session.scene);
  if (!session.net.IsDedicated()) considerLoaded(session);
  spend(roster.size);
  for (const tracked of roster.values()) {
    if (reread(tracked, session) !== null) tracked.follower.advance(elapsed, now);
  }
  ticked = true;
}

/** Starts tracking the ZDO if it is a follower that this machine answers for. */
export function consider(zdo: ZDO, session: Session): void {
  const species: Species | null = speciesOf(zdo.GetPrefab(), session.scene);
  if (species === null || !isLivingTame(zdo) || roster.has(zdo.m_uid)) return;
  const master: Traveller | undefined = masterNamed(followedName(zdo), session);
  if (master === undefined) return;
  if (roster.size < MAX_FOLLOWERS) roster.set(zdo.m_uid, new Tracked(zdo.m_uid, species, master));
  else warnOnce("More than 1000 animals are following players. The rest are not brought.");
}

/** Reads the follower afresh and returns its ZDO, or drops it and returns null if it no longer follows. */
export function reread(tracked: Tracked, session: Session): ZDO | null {
  const follower: Follower = tracked.follower;
  const zdo: ZDO | null = session.zdos.GetZDO(tracked.id);
  if (zdo !== null) copyVector(zdo.GetPosition(), follower.position);
  if (
    zdo === null ||
    !isLivingTame(zdo) ||
    followedName(zdo) !== follower.master.name ||
    !travellers.includes(follower.master) ||
    !isFinitePoint(follower.position)
  ) {
    roster.delete(tracked.id);
    return null;
  }
  follower.owner = zdo.GetOwner();
  follower.rider = riderOf(zdo);
  follower.hasTarget = hasTarget(zdo);
  follower.excluded = tracked.species.excluded;
  return zdo;
}

/** The sweep would find these too, but seconds later. */
function considerLoaded(session: Session): void {
  for (const character of Character.GetAllCharacters()) {
    if (!character.IsTamed() || spend(1) === 0) continue;
    const zdo: ZDO | null = session.zdos.GetZDO(character.GetZDOID());
    if (zdo !== null) consider(zdo, session);
  }
}

function masterNamed(name: string, session: Session): Traveller | undefined {
  if (name === "") return undefined;
  for (const traveller of travellers) {
    if (traveller.name === name && (traveller.isLocal || session.net.IsServer())) return traveller;
  }
  return undefined;
}
