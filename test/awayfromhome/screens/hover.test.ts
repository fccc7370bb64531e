import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MATERIALS, near, STONE, scene } from "../scene";
import { AS_HOST, altUse, ask, atTheStone, nameKey, outlineOf } from "./at-the-stone";

test.each(["1.0", "0.221.12"] as const)(
  "the stone tells its place, keeper, slots, leash and machines on %s",
  async (game) => {
    const { world, farm, astrid } = await atTheStone({ game }, { Carrot: 60, Coal: 20 });
    farm.machine("smelter", near(6, 4));
    farm.machine("smelter", near(40, 0));
    world.advance(6);

    expect(astrid.hoverText.split("\n")).toEqual([
      "Keeper Stone",
      "[<color=yellow><b>E</b></color>] Open (hold to stack)",
      "[<color=yellow><b>Shift + E</b></color>] Set the leash",
      "At 640, 0, built by Astrid",
      "Running. The keeper takes over when you leave",
      "Slots 3 of 6: 60 Carrot, 20 Coal",
      "Leash: circle, radius 12 m",
      "Animals kept: 0",
      "Machines stocked within 24 m: 1",
      "<color=orange>Smelter idle: nothing for it in the slots</color>",
    ]);
  },
);

test("E opens the slots", async () => {
  const { world, astrid } = await atTheStone({}, { Carrot: 5 });

  astrid.press("E");
  world.advance(1);

  expect(astrid.hands.inside).toEqual({ Carrot: 5 });
  expect(astrid.screen.labels).toEqual([]);
});

test("it tells how long the site would wait, and why it is untended", async () => {
  const { world, server, place, astrid } = await atTheStone({ settings: { DwellSeconds: 300 } });
  place(near(0, 0, 1), {}, { creator: astrid, keys: { afh_placed_ms: { long: 5 } } });
  place(near(0, 0, 2));
  world.advance(45, { step: 0.25 });
  expect(astrid.hoverText).toMatch(/When you leave it waits about 10 min for the keeper/);

  server.editConfig("valheimts.awayfromhome.cfg", "MaxSitesPerPlayer", 0);
  world.advance(6);
  expect(astrid.hoverText).toContain("Untended: its builder is over the limit of 0");
});

test("it tells why animals and machines are idle", async () => {
  const { world, farm, stage, astrid } = await atTheStone({}, { Barley: 10, FineWood: 10, CopperOre: 5 });
  farm.machine("smelter", near(6, 4));
  farm.machine("charcoal_kiln", near(-6, 4));
  farm.machine("windmill", near(-6, 10));
  farm.machine("piece_spinningwheel", near(6, 10));
  stage.tame("Boar", near(3, 5));
  stage.tame("Hen", near(-3, 5), { keys: { TameLastFeeding: farm.ticks() } });
  world.operator.setWind(1);
  world.advance(10);

  expect(astrid.hoverText).toContain("Animals kept: 2");
  expect(astrid.hoverText).toContain("Hungry, with nothing they eat in the slots: 1");
  expect(astrid.hoverText).toContain("Smelter idle: no Coal in the slots");
  expect(astrid.hoverText).toContain("Charcoal kiln idle: Fine wood is held back by Reserves or NeverBurn");
  expect(astrid.hoverText).toContain("Windmill idle: Barley is kept for the animals");
  expect(astrid.hoverText).toContain("Spinning wheel idle: it needs a roof");
});

test("a stranger is not offered the leash, and a ward that bars them hides the report", async () => {
  const { world, stage, stone, astrid } = await atTheStone(AS_HOST);
  stone.set({ creator: { long: 9 }, ...nameKey("<size=99>$item_coal\nAt 0") });
  world.advance(1);
  expect(astrid.hoverText).not.toContain("Set the leash");
  expect(astrid.hoverText).toContain("built by <noparse><</noparse>size=99>$item_coal At 0\n");

  stage.ward(near(5, 5));
  world.advance(3);
  expect(astrid.hoverText).toBe("Keeper Stone\nNo access");
});

test("a stone built with the hammer knows its builder's name", async () => {
  const { world, join } = await scene();
  const bjorn = join("Bjørn", near(0, -2));
  world.advance(3);
  bjorn.hands.receive(MATERIALS);

  bjorn.lookAt(bjorn.hands.build(STONE, near())!);
  world.advance(1);

  expect(bjorn.hoverText).toContain("built by Bjørn");
});

test("looking at the stone shows its leash for a few seconds", async () => {
  const { world, astrid } = await atTheStone(AS_HOST);
  const distances = outlineOf(astrid).map(({ x, z }) => Math.hypot(x - 640, z));
  expect(distances.length).toBeGreaterThan(30);
  for (const metres of distances) expect(metres).toBeCloseTo(12, 1);

  astrid.turnCamera(180);
  world.advance(5);
  expect(outlineOf(astrid)).toEqual([]);
});

test("a drop-in file translates everything that the screens say, apart from names and numbers", async () => {
  const { world, astrid } = await atTheStone();
  const english = readFileSync(new URL("../../../docs/translations/awayfromhome.txt", import.meta.url), "utf8");
  const marked = english.replaceAll(" = ", " = Ü").replaceAll("\n", "\r\n");
  astrid.writeConfig("Translations/AwayFromHome/German.txt", `\ufeff${marked}`);
  astrid.call("Localization.instance.SetLanguage", "German");
  world.operator.setAdmins([astrid]);
  world.advance(3);

  const said = [astrid.hoverText, ask(astrid, "afh status"), ask(astrid, "afh remove 640 0")];
  altUse(astrid);
  said.push(astrid.screen.text);
  astrid.press("Return");
  world.advance(1);
  astrid.press("F7");
  world.advance(1);
  for (const key of ["DownArrow", "Return"]) astrid.press(key);
  said.push(astrid.screen.text, ...astrid.messages);

  const lines = said.join("\n").split("\n");
  expect(lines).toEqual(expect.arrayContaining(["ÜLeash: Ücircle, radius 12 m", "ÜApply", "ÜKeep it"]));
  expect(lines.filter((line) => !line.includes("Ü"))).toEqual([
    "[<color=yellow><b>E</b></color>] Open (hold to stack)",
    "Astrid",
    "640, 0",
  ]);
});
