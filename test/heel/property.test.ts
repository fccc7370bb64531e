import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, type Player, type Point, type Thing } from "../world";
import { openWorld, type World } from "../world/driver/world";
import { keepWatch, type Move, withHeel } from "./story";

const RUNS = Number(process.env.HEEL_RUNS ?? 8);
const NAMES = ["Astrid", "Bjorn", "Cato"];
const DELAY = 6;
/** The last camp is under a stranger's ward. */
const CAMPS = [0, 300, 2000, -2000];
const WARDED: Point = { x: -2000, y: 40, z: 0 };

const who = fc.nat({ max: NAMES.length - 1 });
const deed = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant("portal"), who, camp: fc.constantFrom(...CAMPS) }) },
  fc.record({ kind: fc.constant("relog"), who }),
  fc.record({ kind: fc.constant("stay"), who }),
  fc.record({ kind: fc.constant("lag"), who, latency: fc.constantFrom(0.02, 0.15, 0.5) }),
);
const saga = fc.record({
  seed: fc.nat(),
  onServer: fc.boolean(),
  onClients: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
  deeds: fc.array(fc.tuple(deed, fc.integer({ min: 1, max: 14 })), { minLength: 4, maxLength: 7 }),
});
type Saga = typeof saga extends fc.Arbitrary<infer Value> ? Value : never;

/** Checks every move as it shows on the server. */
class Witness {
  moves = 0;
  /** Where each player last stepped into a portal. A move can still be in the post when they leave. */
  readonly departures = new Map<Player, Point>();
  private readonly movesSince: () => Move[];

  constructor(
    private readonly world: World,
    private readonly players: Player[],
    animals: Thing[],
  ) {
    // A running wolf covers some metres while a slow packet is on its way.
    this.movesSince = keepWatch(world, animals, 25);
  }

  pass(seconds: number): void {
    for (let left = seconds; left > 0; left--) {
      this.world.advance(1);
      for (const move of this.movesSince()) this.judge(move);
    }
  }

  private judge({ animal, to }: Move): void {
    this.moves++;
    const master = this.players.find((player) => player.name === animal.follows);
    expect(master, "only a follower is moved").toBeDefined();
    expect(distance(to, WARDED), "never into the ward").toBeGreaterThan(32);
    expect(to.y, "onto the ground").toBeCloseTo(40, 0);
    const departure = this.departures.get(master!) ?? master!;
    expect(Math.min(distance(to, master!), distance(to, departure)), "to its own player").toBeLessThan(15);
  }
}

function play(world: World, { onServer, onClients, deeds }: Saga): number {
  const heel = withHeel({ CatchUpDelay: DELAY });
  const server = world.dedicatedServer(onServer ? heel : {});
  const players = NAMES.map((name, index) => server.join(name, { at: [0, index * 6], ...(onClients[index] && heel) }));
  world.stage.ward([WARDED.x + 3, 3]);
  const wolves = players.flatMap((follows, index) =>
    [2, -2].map((x) => world.stage.tame("Wolf", [x, index * 6], { follows })),
  );
  const parked = world.stage.tame("Wolf", [5, 5]);
  /** A wolf that is missing has been told to stay. */
  const masters = new Map(wolves.map((wolf, index) => [wolf, players[Math.floor(index / 2)]!]));
  const witness = new Witness(world, players, [...wolves, parked]);
  const relogged = new Set<Player>();
  witness.pass(4);

  const portal = (player: Player, to: readonly [number, number]) => {
    witness.departures.set(player, player.position);
    player.enterPortal(to);
  };
  for (const [act, pause] of deeds) {
    const player = players[act.who]!;
    if (act.kind === "portal") portal(player, [act.camp, act.who * 6]);
    if (act.kind === "lag") player.setLatency(act.latency);
    if (act.kind === "relog") {
      player.relog();
      relogged.add(player);
    }
    if (act.kind === "stay") {
      const wolf = wolves.find(
        (wolf) => masters.has(wolf) && wolf.seenBy(player)?.shownAt && distance(wolf, player) < 12,
      );
      if (wolf) {
        player.commandTame(wolf);
        witness.pass(3);
        // The game makes a wolf whose own player is away follow whoever presses.
        if (wolf.follows === player.name) masters.set(wolf, player);
        if (wolf.follows === "") masters.delete(wolf);
      }
    }
    witness.pass(pause);
  }

  // Everybody goes their own way, and all that can arrive must.
  witness.pass(10);
  for (const [index, player] of players.entries()) portal(player, [4000 + 1000 * index, 0]);
  witness.pass(35);

  expect(
    world.stage
      .all("Wolf")
      .map((wolf) => wolf.id)
      .toSorted(),
  ).toEqual([...wolves, parked].map((wolf) => wolf.id).toSorted());
  for (const wolf of [...wolves, parked]) {
    const master = masters.get(wolf);
    expect(wolf.follows).toBe(master?.name ?? "");
    for (const player of players) {
      const shownAt = wolf.seenBy(player)?.shownAt;
      if (shownAt) expect(distance(shownAt, wolf), `${player.name} sees no second copy`).toBeLessThan(5);
    }
    if (master === undefined) expect(wolf.position.x).toBeLessThan(3000);
    else if (onServer || (onClients[players.indexOf(master)] && !relogged.has(master))) {
      expect(distance(wolf, master), `${master.name}'s wolf is not lost`).toBeLessThan(8);
    }
  }
  return witness.moves;
}

test(
  "over portals, lag and relogs no creature is duplicated, lost or moved against a rule",
  async () => {
    let moves = 0;
    const property = fc.asyncProperty(saga, async (story) => {
      const world = await openWorld({ seed: story.seed, step: 0.1 });
      try {
        moves += play(world, story);
      } finally {
        world.close();
      }
    });

    await fc.assert(property, { seed: 20_251, numRuns: RUNS, endOnFailure: true });

    expect(moves).toBeGreaterThan(RUNS);
  },
  30_000 * RUNS,
);
