// Once a second, on every machine: works out what each loaded stone may do, claims for the keeper, runs the chores.
import { hooks, postfix } from "harmony-dts";
import { Time } from "unity";
import { type ZDO, ZNet, ZNetScene } from "valheim";
import { type Feature, feature } from "valheim-ts";
import { errorOnce } from "../../../common/log";
import { toVector } from "../../../common/vectors";
import { Role, roleFor } from "../../logic/role";
import { type Site, SiteState } from "../../logic/site";
import { type Keeper, keeper, keeping, rangeToLoad } from "../keeper/keeper";
import { isNearLocalPlayer } from "../keeper/presence";
import { standing } from "../standing";
import { type LoadedStone, loadedStones, stoneTracking } from "../stone/loaded-stones";
import { slotGuards } from "../stone/slots";
import { forgetUnloadedAnimals } from "./animals";
import { Homestead } from "./homestead";
import { claimKeptSites, enlistIfAssisting } from "./keeper-claims";
import { observeMachines, trackMachine } from "./machines";

export type Chore = (homesteads: readonly Homestead[], now: number) => void;

interface NamedChore {
  readonly name: string;
  readonly run: Chore;
}

/** A client cannot tell when all of a site has been sent, so it allows this long for that. */
const STREAMING_SECONDS: number = 3;

const homesteads: Map<LoadedStone, Homestead> = new Map<LoadedStone, Homestead>();
const working: Homestead[] = [];
const chores: NamedChore[] = [];
let nextTickAt: number = 0;
let releasesSeen: number = 0;

export const tending: Feature = feature("tending", {
  requires: [keeping, stoneTracking, slotGuards],
  patches: [postfix(hooks.Smelter.Awake, (call) => trackMachine(call.self))],
  update: tick,
});

/** Chores run in the order that they were added, on the stones that are not idle. */
export function addChore(name: string, run: Chore): void {
  chores.push({ name, run });
}

/** Undefined for the first second after a stone loads. Only a stone that is not idle has been surveyed. */
export function homesteadOf(stone: LoadedStone): Homestead | undefined {
  return homesteads.get(stone);
}

/** The stones that were not idle at the last round. */
export function workingHomesteads(): readonly Homestead[] {
  return working;
}

function tick(): void {
  const now: number = Time.timeAsDouble;
  const server: Keeper | undefined = keeper();
  const releases: number = server?.releases ?? 0;
  if (now < nextTickAt && releases === releasesSeen) return;
  nextTickAt = now + 1;
  releasesSeen = releases;

  observeMachines(now);
  forgetUnloadedAnimals();
  observeStones(server, now);
  if (server !== undefined) {
    claimKeptSites(server, working, now);
    for (const homestead of homesteads.values()) enlistIfAssisting(server, homestead, working, now);
  }
  for (const homestead of working) {
    for (const machine of homestead.machines) machine.tendedAt = now;
  }
  if (working.length === 0) return;
  for (const chore of chores) {
    try {
      chore.run(working, now);
    } catch (error) {
      errorOnce(chore.name, error);
    }
  }
}

function observeStones(server: Keeper | undefined, now: number): void {
  working.length = 0;
  for (const stone of homesteads.keys()) {
    if (stone.zdo() === null) homesteads.delete(stone);
  }
  for (const stone of loadedStones().values()) {
    const saved: ZDO = stone.zdo()!;
    const homestead: Homestead = homesteads.get(stone) ?? new Homestead(stone);
    homesteads.set(stone, homestead);
    homestead.observe(saved, now);
    const site: Site | undefined = server?.directory.byId.get(stone.id);
    // A builder can change the leash from afar, and an admin the reach, in the middle of a visit.
    if (site?.state === SiteState.Held) site.loadedRange = rangeToLoad(homestead.leash);
    const role: Role = roleOf(homestead, site, now);
    if (role !== homestead.role) homestead.herd.length = 0;
    homestead.role = role;
    if (role === Role.Idle) continue;
    homestead.survey(saved);
    working.push(homestead);
  }
}

function roleOf(homestead: Homestead, site: Site | undefined, now: number): Role {
  const net: ZNet | null = ZNet.instance;
  if (net === null) return Role.Idle;
  const state: SiteState | undefined = net.IsServer() ? site?.state : standing.statuses.get(homestead.stone.id)?.state;
  // A dedicated server owns a stone with a player at it only under a mod that moves all simulation there.
  const runsHere: boolean = net.IsDedicated()
    ? state === SiteState.Attended && homestead.stone.view.IsOwner()
    : isNearLocalPlayer(net, toVector(homestead.stone.position));
  const role: Role = roleFor(state, net.IsServer(), runsHere);
  return role !== Role.Attended || hasLoadedForPlayer(homestead, now) ? role : Role.Idle;
}

function hasLoadedForPlayer(homestead: Homestead, now: number): boolean {
  // The keeper has already waited for a site that a host walks into.
  if (homestead.role === Role.Attended || homestead.role === Role.Kept) return true;
  if (now - homestead.stone.loadedAt < STREAMING_SECONDS) return false;
  return ZNetScene.instance?.IsAreaReady(toVector(homestead.stone.position)) === true;
}
