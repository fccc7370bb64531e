// What Helm costs in the test world, and how often it asks for a path.
import type { Measurement } from "../test/world/driver/machine";
import { openWorld, type World } from "../test/world/driver/world";

const CREATURES = 200;
const SECONDS = 20;
const MOST_QUERIES_A_SECOND = 10;

function herd(world: World, north: number, spacing: number, prefab: string): void {
  for (let index = 0; index < CREATURES; index++) {
    const at = [((index % 14) - 7) * spacing, north + (Math.floor(index / 14) - 7) * spacing] as const;
    if (prefab === "Boar") world.stage.tame(prefab, at);
    else world.stage.place(prefab, at);
  }
}

const stories: { name: string; lines: string[]; stage: (world: World) => void }[] = [
  { name: "Nothing followed", lines: [], stage: (world) => herd(world, 40, 3, "Neck") },
  { name: "A herd 60 m off", lines: ["follow boar"], stage: (world) => herd(world, 80, 3, "Boar") },
  {
    name: "All out of reach, no pauses",
    lines: ["$set follow.retryTicks 0", "$set follow.replanTicks 0", "follow neck"],
    stage: (world) => {
      world.stage.hill([0, 16], { radius: 9, height: 47, shore: 0.1 });
      herd(world, 16, 0.6, "Neck");
    },
  },
  {
    name: "All across water, no pauses",
    lines: ["$set follow.retryTicks 0", "$set follow.replanTicks 0", "$set follow.swim off", "follow neck"],
    stage: (world) => {
      world.stage.lake([0, 30], { radius: 16, shore: 12 });
      world.stage.hill([0, 30], { radius: 7, height: 31, shore: 3 });
      herd(world, 30, 0.6, "Neck");
    },
  },
];

for (const { name, lines, stage } of stories) {
  const world = await openWorld({ step: 0.02 });
  const astrid = world.host("Astrid", { plugins: ["Helm"] });
  stage(world);
  const second = (): Measurement => astrid.measure(() => world.advance(1), { count: ["Pathfinding.GetPath"] });
  for (let warmUp = 0; warmUp < 3; warmUp++) second();
  for (const line of lines) astrid.type(line);
  const seconds = Array.from({ length: SECONDS }, second);
  world.close();

  const total = (field: keyof Measurement) => seconds.reduce((sum, measured) => sum + measured[field], 0);
  const most = Math.max(...seconds.map(({ counted }) => counted));
  const queries = `${(total("counted") / SECONDS).toFixed(1)} path queries a second, at most ${most}`;
  const idle = lines.length === 0 ? `; ${total("bytes")} bytes in ${total("frames")} frames` : "";
  console.log(`${name}: ${queries}${idle}`);
  if (most > MOST_QUERIES_A_SECOND)
    throw new Error(`Helm asked for more than ${MOST_QUERIES_A_SECOND} paths in a second.`);
  if (lines.length === 0 && total("bytes") > 0) throw new Error("Helm allocated while nothing was followed.");
}
