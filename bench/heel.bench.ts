// What Heel costs: allocation while nothing happens, and a server's work per frame as the world grows.

import type { Measurement } from "../test/world/driver/machine";
import { GROUND } from "../test/world/driver/places";
import type { Thing } from "../test/world/driver/thing";
import { openWorld, type World } from "../test/world/driver/world";

const STEP = 1 / 30;
const HEEL = { plugins: ["Heel"] };
const MOST_ZDOS_A_FRAME = 2000;

async function inWorld<T>(story: (world: World) => T): Promise<T> {
  const world = await openWorld({ step: STEP });
  try {
    return story(world);
  } finally {
    world.close();
  }
}

function idleCost(world: World): Record<string, Measurement> {
  const server = world.dedicatedServer(HEEL);
  const astrid = server.join("Astrid", HEEL);
  for (const x of [-2, 0, 2]) world.stage.tame("Wolf", [x, -1], { follows: astrid });
  for (const x of [20, 25, 30]) world.stage.tame("Boar", [x, 20]);
  world.stage.stakes([-30, 0]);
  const minute = () => world.advance(60);
  // Attaching the meter makes Mono compile the methods again, which allocates.
  astrid.measure(() => server.measure(minute));
  return { client: astrid.measure(minute), server: server.measure(minute) };
}

function serverCost(world: World, zdos: number) {
  const server = world.dedicatedServer({
    ...HEEL,
    config: { "dafini.heel.cfg": "[1 - Followers]\nCatchUpDelay = 1\nArrivalSpacing = 0.25\n" },
  });
  const players = Array.from({ length: 10 }, (_, index) =>
    server.join(`Viking${index}`, { at: [index * 400 - 2000, 0] }),
  );
  world.stage.scatter("Beech1", zdos - 5210, { from: 2500 });
  // One of them stands in a base, whose 5000 pieces must be looked through before anything lands there.
  for (let piece = 0; piece < 5000; piece++) {
    world.stage.block({ x: 20 + (piece % 70), y: GROUND, z: 20 + Math.floor(piece / 70) }, { x: 1, y: 1, z: 1 });
  }
  world.advance(10);
  const wolves: Thing[] = Array.from({ length: 200 }, (_, index) => {
    const angle = index * 2.4;
    return world.stage.tame("Wolf", [8000 * Math.sin(angle), 8000 * Math.cos(angle)], { follows: players[index % 10] });
  });

  const hasArrived = (wolf: Thing) => Math.abs(wolf.position.z) < 20 && Math.abs(wolf.position.x) < 2500;
  // Each round is longer than one search of the larger world.
  const rounds = [0, 1, 2, 3].map(() => server.measure(() => world.advance(12)));
  // Heel reaches every ZDO through one of these two. Counting slows them, so the time is taken first.
  const discoveries: number[] = [];
  const counted = server.measure(
    () => {
      for (let trial = 0; trial < 6; trial++) {
        const stray = world.stage.tame("Wolf", [3000, trial * 3000 - 8000], { follows: players[5] });
        discoveries.push(world.until(() => hasArrived(stray)) - 1);
        world.advance(trial * 1.3);
      }
    },
    { count: ["ZDO.GetPrefab", "ZDOMan.GetZDO"] },
  );
  return {
    ZDOs: server.call<number>("ZDOMan.instance.NrOfObjects"),
    "followers brought": wolves.filter(hasArrived).length,
    "most ZDOs in a frame": counted.mostCountedInAFrame,
    "mean ms a frame": Number(Math.min(...rounds.map((round) => round.milliseconds / round.frames)).toFixed(2)),
    "mean s to discover": Number((discoveries.reduce((sum, seconds) => sum + seconds) / discoveries.length).toFixed(1)),
    "longest s to discover": Number(Math.max(...discoveries).toFixed(1)),
  };
}

const idle = await inWorld(idleCost);
console.log("A minute with three followers at heel and three boars strolling:");
console.table(idle, ["frames", "framesThatAllocated", "bytes"]);

const sizes = [];
for (const zdos of [50_000, 500_000]) sizes.push(await inWorld((world) => serverCost(world, zdos)));
console.log("A dedicated server at 30 frames a second, with 10 vanilla players and 200 followers:");
console.table(sizes);

if (sizes.some((size) => size["most ZDOs in a frame"] > MOST_ZDOS_A_FRAME))
  throw new Error(`Heel examined more than ${MOST_ZDOS_A_FRAME} ZDOs in a frame.`);
if (Object.values(idle).some(({ bytes }) => bytes > 0)) throw new Error("Heel allocated while nothing happened.");
