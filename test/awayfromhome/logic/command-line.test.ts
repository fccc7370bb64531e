import { expect, test } from "vitest";
import { parseOrder } from "../../../src/awayfromhome/admin/logic/command-line";

test.each([
  ["", { kind: "status" }],
  ["LIST astrid coal", { kind: "list", search: "astrid coal" }],
  ["remove 120, -40", { kind: "remove", x: 120, z: -40, confirmed: false }],
  ["Remove 120,-40 CONFIRM", { kind: "remove", x: 120, z: -40, confirmed: true }],
  ["remove", { kind: "badPlace" }],
  ["remove 1,5 7", { kind: "badPlace" }],
  ["remove - 99999999999", { kind: "badPlace" }],
  ["delete 1 2", { kind: "unknown" }],
])("afh %s", (line, order) => {
  expect(parseOrder(line.split(" ").filter(Boolean))).toEqual(order);
});
