// What the test world itself costs.
import { readFileSync } from "node:fs";
import { compilePlugin, worldPath } from "../test/world/driver/build";
import { openWorld, type World } from "../test/world/driver/world";

const ROUNDS = 3;
const NIGHT = 8 * 3600;
const plugins = [await compilePlugin("Sample", readFileSync(worldPath("tests", "Sample.cs"), "utf8"))];

async function milliseconds(story: (world: World) => void): Promise<number> {
  const start = performance.now();
  const world = await openWorld();
  story(world);
  world.close();
  return performance.now() - start;
}

function wolfInAPit(world: World): void {
  const astrid = world.dedicatedServer({ plugins }).join("Astrid", { plugins });
  world.stage.pit([20, 0]);
  world.stage.tame("Wolf", [20, 0], { follows: astrid });
  world.advance(60);
}

function nightWithAPen(world: World): void {
  world.dedicatedServer({ plugins }).join("Astrid");
  world.stage.pen([20, 0], 6);
  for (let boar = 0; boar < 4; boar++) world.stage.tame("Boar", [19 + boar, 0]);
  world.advance(NIGHT, { step: 1 });
}

function emptyNight(world: World): void {
  world.dedicatedServer({ plugins });
  world.advance(NIGHT, { step: 1 });
}

function largeWorld(world: World): void {
  const server = world.dedicatedServer({ plugins });
  world.stage.scatter("Beech1", 500_000);
  for (let viking = 0; viking < 10; viking++) {
    const east = 1000 * (viking - 5);
    const player = server.join(`Viking ${viking}`, { at: [east, 2000] });
    for (let wolf = 0; wolf < 20; wolf++) world.stage.tame("Wolf", [east + wolf, 2005], { follows: player });
  }
  world.advance(30);
}

const cold = await milliseconds(wolfInAPit);
console.log(`The first scenario in a process: ${cold.toFixed(0)} ms`);
for (const story of [wolfInAPit, emptyNight, nightWithAPen, largeWorld]) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await milliseconds(story));
  const best = Math.min(...times);
  console.log(`${story.name}: ${best.toFixed(0)} ms, ${(best / cold).toFixed(2)} of the first`);
}
