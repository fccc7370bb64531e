import { expect, test } from "vitest";
import { readNames } from "../../../src/helm/logic/names";
import { likelyMeant } from "../../../src/helm/logic/suggestion";
import { directory } from "./bestiary";

test.each([
  ["wolf cub", [1], []],
  ["wolf, cub", [0], ["Cub"]],
  ['"wolf" "cub"', [0], ["Cub"]],
  ["wolf\u00a0wolf_CUB  wolf", [0, 1], []],
  ["draugr", [3, 4], []],
  ["draugr_ranged", [4], []],
  ["fuling", [2], ["Fuling"]],
])("%s", (text, prefabs, players) => {
  const wanted = readNames(text, directory("Cub", "Fuling"));
  expect([[...wanted.prefabs], wanted.players, wanted.problems]).toEqual([prefabs, players, []]);
});

test.each([
  ["wood door wolf", "'wood door' is not a creature"],
  ["me myself", "yourself"],
  ["dra", "Did you mean Draugr?"],
  ["wolf ".repeat(100_000), "longer than 500 characters"],
])("refusal %#", (text, problem) => {
  expect(readNames(text, directory()).problems).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ["baor", "Boar"],
  ["bear", "Boar"],
  ["bxxr", undefined],
  ["gryedwrf", "Greydwarf"],
  ["greydwarfs", "Greydwarf"],
  ["gre", "Greyling"],
  ["gr", undefined],
])("%s is taken for %s", (typed, meant) => {
  expect(likelyMeant(typed, ["Greyling", "Greydwarves", "Greydwarf", "Boar"])).toBe(meant);
});
