import { expect, test } from "vitest";
import { distance } from "../world";
import { scenario, scenarios } from "./scenario";
import { helperPlugin, near, scene, withControl } from "./scene";

test("a wild boar is served one carrot, of all that the stone holds, and starts to tame", async () => {
  const { modded, control } = await withControl({}, ({ world, server, farm, stage, stone, awaitKeeper }) => {
    const keeperStone = stone(near(), { Coal: 5, RawMeat: 5, Carrot: 5 });
    stage.pen(near(), 10);
    const boar = stage.place("Boar", near(3, 3));
    awaitKeeper(keeperStone);
    for (let second = 0; second < 60; second++) {
      world.advance(1);
      expect(farm.onGround("Carrot")).toBeLessThanOrEqual(1);
    }
    const taming = boar.call<number>(server, "ZDO.GetFloat", "TameTimeLeft", 1800) < 1800;
    return { taming, eaten: farm.eaten, left: farm.contents(keeperStone), ground: farm.census().ground };
  });
  expect(modded).toEqual({ taming: true, eaten: { Carrot: 1 }, left: { Coal: 5, RawMeat: 5, Carrot: 4 }, ground: {} });
  expect(control).toMatchObject({ taming: false, eaten: {} });
});

scenario("nothing is served to a fed animal, with AutoFeed off, or while the site loads", async () => {
  for (const reason of ["fed", "off", "loading"]) {
    const { world, server, farm, stage, stone, isLoaded } = await scene({ settings: { AutoFeed: reason !== "off" } });
    const keeperStone = stone(near(), { Carrot: 5 });
    const boar = stage.tame("Boar", near(3), { keys: reason === "fed" ? { TameLastFeeding: farm.ticks() } : {} });
    world.until(() => isLoaded(boar));
    if (reason === "loading") server.call("ZoneSystem.instance.SetLoadingInZone", boar.id);
    world.advance(20);
    expect([reason, boar.owner]).toEqual([reason, reason === "loading" ? undefined : "server"]);
    expect(farm.contents(keeperStone)).toEqual({ Carrot: 5 });
  }
});

scenario("a serving that its animal cannot reach does not starve the rest of a mixed pen, or pile up", async () => {
  const { world, farm, stage, stone, awaitKeeper } = await scene();
  const keeperStone = stone(near(), { Carrot: 9, RawMeat: 9 });
  stage.pen(near(7), 2);
  stage.tame("Boar", near(7));
  awaitKeeper(keeperStone);
  world.until(() => farm.onGround("Carrot") === 1);
  stage.tame("Wolf", near(-4));
  world.advance(40);
  expect(farm.contents(keeperStone)).toEqual({ Carrot: 8, RawMeat: 9 });
  world.advance(100, { step: 0.2 });
  expect([farm.eaten, farm.census().ground]).toEqual([{ RawMeat: 1 }, { Carrot: 1 }]);
});

scenario("a serving whose animal has gone is released at once, and is remembered across a restart", async () => {
  const { world, farm, stage, stone, awaitKeeper } = await scene();
  const keeperStone = stone(near(), { Carrot: 9, RawMeat: 9 });
  stage.pen(near(7), 2);
  const boar = stage.tame("Boar", near(7));
  world.until(() => farm.onGround("Carrot") === 1);
  world.operator.restart();
  awaitKeeper(keeperStone);
  world.advance(10);
  expect(farm.onGround("Carrot")).toBe(1);
  boar.remove();
  stage.tame("Wolf", near(-4));
  world.until(() => farm.eaten.RawMeat === 1, { within: 25 });
});

scenario("an animal at the far end of a big pen finds the serving, and its search range is not saved", async () => {
  const { world, farm, stage, stone, server, join } = await scene({ settings: { LivestockLeashMeters: 30 } });
  stone(near(), { Carrot: 9 });
  const boar = stage.tame("Boar", near(26));
  world.until(() => farm.eaten.Carrot === 1, { within: 45 });
  expect(boar.call(server, "MonsterAI.m_consumeSearchRange")).toBeGreaterThan(25);
  const astrid = join("Astrid", near(-5));
  world.advance(5);
  expect(boar.call(astrid, "MonsterAI.m_consumeSearchRange")).toBe(10);
});

test("a player's own game feeds the pen, and the player does not pocket the serving", async () => {
  const { modded, control } = await withControl({}, ({ world, farm, stage, stone, join }) => {
    const keeperStone = stone(near(), { Carrot: 9 });
    const astrid = join("Astrid", near(1.2, 1.2));
    stage.tame("Boar", near(-8));
    world.advance(45);
    return [keeperStone.owner, farm.eaten, astrid.hands.pockets];
  });
  expect(modded).toEqual(["Astrid", { Carrot: 1 }, {}]);
  expect(control).toEqual(["Astrid", {}, {}]);
});

scenarios(
  [[0.5], [4], [8]],
  "a mod that pulls the serving back, first after %d s, cannot starve the pen",
  async (delay) => {
    const { world, farm, stage, stone, join } = await scene({ beside: [await helperPlugin("Tidier")] });
    const keeperStone = stone(near(), { Carrot: 9 }, { keys: { afh_pen_shape: { int: 1 } } });
    const astrid = join("Astrid", near(0, -20));
    world.advance(6);
    astrid.call("Tidier.Tidy", keeperStone.id, delay);
    stage.pen(near(), 23.5);
    const boars = [-11, -6, 4, 9].map((east) => stage.tame("Boar", near(east)));
    world.advance(2);
    world.until(() => boars.every((boar) => !boar.call(astrid, "Tameable.IsHungry")), { within: 120, every: 1 });
    world.advance(12);
    expect(astrid.call("Tidier.Pulled")).toBeGreaterThan(0);
    // Two boars that reach a carrot in the same frame are both fed by it.
    expect(farm.eaten.Carrot).toBeLessThanOrEqual(4);
    expect(farm.contents(keeperStone)).toEqual({ Carrot: 9 - farm.eaten.Carrot! });
  },
);

scenario("PetPantry earns one warning, and feeding goes on", async () => {
  for (const beside of [[await helperPlugin("PetPantry")], []]) {
    const { world, farm, stage, stone, logged } = await scene({ beside });
    stone(near(), { Carrot: 9 });
    stage.tame("Boar", near(3));
    world.until(() => farm.eaten.Carrot === 1);
    expect(logged(/PetPantry is installed/)).toBe(beside.length);
  }
});

scenario("a monster that stands frozen beside the pen does not keep the animals from their food", async () => {
  const { world, farm, stage, stone } = await scene();
  stone(near(), { Carrot: 9 });
  stage.pen(near(), 8);
  stage.tame("Boar", near(3));
  const monster = stage.place("Greydwarf", near(7));
  world.until(() => farm.eaten.Carrot === 1, { within: 40 });
  expect([monster.owner, monster.isHurt]).toEqual([undefined, false]);
});

scenario("a serving that rolls away is put back, and no second one is served", async () => {
  const { world, farm, stage, stone, server } = await scene({ settings: { LivestockLeashMeters: 6 } });
  const keeperStone = stone(near(), { Carrot: 9 });
  stage.pen(near(4), 2);
  stage.tame("Boar", near(4));
  world.until(() => farm.onGround("Carrot") === 1);
  const [serving] = stage.all("Carrot");
  serving!.call(server, "Rigidbody.position", world.pointAt(near(-9)));
  world.until(() => distance(serving!, keeperStone) > 8, { within: 1, every: 0.1 });
  world.advance(4);
  expect([distance(serving!, keeperStone) < 2, farm.contents(keeperStone)]).toEqual([true, { Carrot: 8 }]);
});

scenarios(
  [
    ["the stone", 3, 9],
    ["where the serving rolls", -2.5, 8],
  ],
  "a stranger's ward over %s does not make the stone pour out its food",
  async (_, wardEdge, left) => {
    const { world, server, farm, stage, stone, awaitKeeper } = await scene();
    const keeperStone = stone(near(), { Carrot: 9 }, { creator: 5 });
    stage.place("guard_stone", near(wardEdge - 32), {
      keys: { enabled: true, creator: { long: 1 } },
    });
    stage.pen(near(7), 2);
    const boar = stage.tame("Boar", near(7));
    awaitKeeper(keeperStone);
    for (let second = 0; second < 12; second++) {
      world.advance(1);
      for (const serving of stage.all("Carrot")) serving.call(server, "Rigidbody.position", world.pointAt(near(-2.8)));
    }
    expect([boar.owner, farm.contents(keeperStone)]).toEqual(["server", { Carrot: left }]);
  },
);

scenario("a serving that its animal cannot reach stops blocking the pen, although each visit is short", async () => {
  const { world, farm, stage, stone, logged } = await scene({ settings: { DwellSeconds: 60 } });
  stone(near(), { Carrot: 9, RawMeat: 9 });
  stone(near(0, 0, 1));
  stage.pen(near(7), 2);
  stage.tame("Boar", near(7));
  world.until(() => logged(/served Carrot/) === 1, { within: 100 });
  stage.tame("Wolf", near(-4));
  world.advance(190, { step: 0.25 });
  expect([farm.eaten, farm.census().ground]).toEqual([{ RawMeat: 1 }, { Carrot: 1 }]);
});
