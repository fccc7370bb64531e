import fc from "fast-check";
import { expect, test } from "vitest";
import { Steer } from "../../../src/common/screen/steering";
import { opensPicker } from "../../../src/helm/logic/chat-line";
import { readNames } from "../../../src/helm/logic/names";
import { Picker } from "../../../src/helm/logic/picker";
import { creatureEntries, playerEntries } from "../../../src/helm/logic/picker-entries";
import { directory, species } from "./bestiary";

function pickerOver(...players: string[]): Picker {
  const picker = new Picker();
  picker.creatures.all = creatureEntries(species);
  picker.listPlayers(playerEntries(players, () => ""));
  return picker;
}

test("whatever a player is called, the name that the picker writes finds them", () => {
  const name = fc.stringMatching(/^[A-Zåø][a-z' ,_"<$]{0,12}$/);
  fc.assert(
    fc.property(name, (player) => {
      const picker = pickerOver(player);
      picker.type("$follow");
      picker.cross(picker.players);
      expect(readNames(picker.completed().slice(8), directory(player)).players).toEqual([player]);
    }),
    { seed: 1 },
  );
});

test.each([
  ["$follow", "$follow Draugr"],
  ["$follow wolf c", "$follow Wolf_cub"],
  ["$follow wolf dr", "$follow wolf Draugr"],
  ["$follow  gobl", "$follow Fuling"],
  ["$follow ul", "$follow Ulf_Ulfsson"],
  ["$follow wolf ulf ulfs", "$follow wolf Ulf_Ulfsson"],
  ["$follow mons", "$follow Draugr"],
  ["$follow ster", "$follow ster"],
  ["$follow zzz", "$follow zzz"],
])("Tab turns %s into %s", (line, completed) => {
  const picker = pickerOver("Ulf Ulfsson");
  picker.type(line);
  expect(picker.completed()).toBe(completed);
});

test("the highlight stays on a player when another joins", () => {
  const picker = pickerOver("Bo", "Cy");
  picker.type("$follow ");
  picker.cross(picker.players);
  picker.steer(Steer.Up);
  picker.listPlayers(playerEntries(["Cy", "Al", "Bo"], () => ""));
  expect(picker.completed()).toBe("$follow Cy");
});

test("only the follow command opens the picker", () => {
  const lines = ["$follow", "/FOLLOW x", "$followers", "follow", "$stop", ""];
  expect(lines.filter(opensPicker)).toEqual(["$follow", "/FOLLOW x"]);
});

test("a page is twelve rows and stops at the ends, where an arrow wraps round", () => {
  const picker = pickerOver(..."ABCDEFGHIJKLMNO");
  picker.type("$follow ");
  const picks = [Steer.Right, Steer.PageDown, Steer.PageDown, Steer.Down, Steer.PageUp].map((steer) => {
    picker.steer(steer);
    return picker.completed().at(-1);
  });
  expect(picks).toEqual(["A", "M", "O", "A", "A"]);
});
