// Tests that are played twice. The second time `scene` leaves the plugin out, and the story must not come true.
import { expect, test } from "vitest";

type Story<Row extends readonly unknown[]> = (...row: Row) => Promise<void>;

/** The ways in which a story can turn out untrue. Any other error means that the control could not be played. */
const UNTRUE = /^AssertionError|it is still not so/;

let controlRun = false;

export function isControlRun(): boolean {
  return controlRun;
}

export function scenario(name: string, story: Story<[]>): void {
  test(name, () => playBothWays(story));
}

export function scenarios<const Row extends readonly unknown[]>(rows: readonly Row[], name: string, story: Story<Row>) {
  test.for([...rows])(name, (row) => playBothWays(() => story(...row)));
}

async function playBothWays(story: Story<[]>): Promise<void> {
  await story();
  controlRun = true;
  const ending = await story().then(() => "It came true.", String);
  controlRun = false;
  expect(ending, "without the plugin").toMatch(UNTRUE);
}
