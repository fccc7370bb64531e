// Brings the followers of players who do not run Heel themselves. It runs on a dedicated server and on a host.
import { Time } from "unity";
import type { ZDO } from "valheim";
import { flatDistance } from "../../common/geometry";
import type { Follower } from "../logic/follower";
import type { Search } from "../logic/spots";
import type { Traveller } from "../logic/traveller";
import { verdictOn } from "../logic/verdict";
import { spend } from "./budget";
import { moveCreature } from "./move";
import { forgetOutlines } from "./outlines";
import { reread, roster, rosterTicked, type Tracked } from "./roster";
import { searchWithoutPhysics } from "./server-landing";
import { currentSession, type Session } from "./session";
import { SURVEY_SLACK_METRES, Survey } from "./survey";
import { travellers } from "./travellers";

/** Nothing tells a server that a player is teleporting. A portal holds them for eight seconds or more. */
const SETTLE_SECONDS: number = 10;
const REMIND_SECONDS: number = 5;

interface Job {
  readonly tracked: Tracked;
  readonly survey: Survey;
}

let knownSession: Session | undefined;
let job: Job | undefined;
let moreMayBeDue: boolean = false;

export function updateServerCatchUp(): void {
  const session: Session | undefined = currentSession();
  if (session === undefined || !session.net.IsServer()) return;
  if (session !== knownSession) begin(session);
  const now: number = Time.timeAsDouble;
  if (rosterTicked()) {
    remindClients(session, now);
    moreMayBeDue = true;
  }
  if (job === undefined && moreMayBeDue) job = nextJob(session, now);
  moreMayBeDue = job !== undefined;
  if (job === undefined || !job.survey.proceed(session) || spend(1) === 0) return;
  const finished: Job = job;
  job = undefined;
  bring(finished.tracked, finished.survey, session, now);
}

function begin(session: Session): void {
  knownSession = session;
  job = undefined;
  forgetOutlines();
  console.log(
    "Bringing followers for players who do not have Heel. A server cannot keep parked animals out of hazards " +
      "(that needs Heel on the players' machines), cannot offer those players the heel command, " +
      "and leaves a follower that is beside another player where it is.",
  );
}

/** A client forgets far followers when it logs out. Once it has the ZDO again, it moves them itself. */
function remindClients(session: Session, now: number): void {
  for (const tracked of roster.values()) {
    const master: Traveller = tracked.follower.master;
    if (master.isLocal || !master.runsHeel || tracked.follower.clock.lag !== "adrift") continue;
    if (now - tracked.remindedAt < REMIND_SECONDS) continue;
    tracked.remindedAt = now;
    session.zdos.ForceSendZDO(master.peer, tracked.id);
  }
}

function isDue(follower: Follower, now: number): boolean {
  const master: Traveller = follower.master;
  if (master.isLocal || master.runsHeel || now < follower.retryAt) return false;
  return now - master.appearedAt >= SETTLE_SECONDS && verdictOn(follower, travellers, now) === "due";
}

function nextJob(session: Session, now: number): Job | undefined {
  let next: Tracked | undefined;
  for (const tracked of roster.values()) {
    if (next !== undefined && tracked.follower.retryAt >= next.follower.retryAt) continue;
    if (isDue(tracked.follower, now)) next = tracked;
  }
  return next === undefined ? undefined : { tracked: next, survey: new Survey(next.follower.master, session) };
}

function bring(tracked: Tracked, survey: Survey, session: Session, now: number): void {
  const follower: Follower = tracked.follower;
  const zdo: ZDO | null = reread(tracked, session);
  if (zdo === null || !isDue(follower, now)) return;
  if (flatDistance(survey.centre, follower.master.position) > SURVEY_SLACK_METRES) return;
  const search: Search = searchWithoutPhysics(follower, survey.fixtures, session, now);
  if (search.spot === undefined) {
    follower.foundNoSpot(search.refusal, now);
    return;
  }
  // The server keeps it until the game's own scan hands it to the player, whose machine then adopts the new place.
  moveCreature(zdo, search.spot, true, session);
  follower.arrived(search.spot, now);
}
