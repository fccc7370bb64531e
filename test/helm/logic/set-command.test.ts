import { expect, test } from "vitest";
import { settings } from "../../../src/helm/config";
import { runSet } from "../../../src/helm/logic/set-command";

test("the follow settings have their defaults, and any can be put back", () => {
  const set = (line: string) => runSet(line === "" ? [] : line.split(" "), (setting, typed) => setting.setLocal(typed));
  expect(set("follow.swim = off")).toEqual(["follow.swim is now false."]);
  expect(set("follow.waitTicks 1.5")[0]).toContain("is not a whole number");
  expect(set("radius 2")[0]).toContain("Did you mean follow.radius?");
  set("follow.swim default");
  expect(Object.fromEntries(settings.map((setting) => [setting.info.name, setting.text()]))).toMatchObject({
    ...{ radius: "3", verticalRadius: "2", offsetDistance: "0", offsetDirection: "0", verticalOffset: "0" },
    ...{ maxTargetDistance: "0", minTargetDistance: "0", waitTicks: "20", retryTicks: "20", replanTicks: "2" },
    ...{ holdWhenClose: "true", sprint: "true", openDoors: "true", swim: "true", keepTarget: "false" },
    ...{ closestOnly: "false", ignoreSameKind: "false", lookAtTarget: "false", maxLookPitch: "80" },
  });
  expect(set("")[0]).toContain("radius 3, verticalRadius 2");
});
