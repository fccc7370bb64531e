import { Exception, File, FileNotFoundException, FormatException, IOException, List } from "dotnet";
import { hooks, prefix } from "harmony-dts";
import { Time, WaitForSeconds, WaitUntil } from "unity";
import { Alloy, Anvil, Blade, Forge, type IRack } from "valheim";
import {
  type Cell,
  clrArray,
  coroutine,
  defineMod,
  embeddedBytes,
  embeddedFiles,
  embeddedText,
  feature,
  type float,
  type int,
  out,
  plugin,
  ref,
} from "valheim-ts";
import { registerCommand } from "valheim-ts/common/command";
import { type EnumSetting, enumSetting } from "valheim-ts/common/settings/setting";
import { pollSettings, startSettings } from "valheim-ts/common/settings/store";
import { phrase } from "valheim-ts/common/text/phrase";
import { translations } from "valheim-ts/common/text/translations";
import { grades } from "./grades";

class Sword extends Blade {
  readonly marks: string[] = ["new"];

  constructor(
    readonly owner: string,
    length = 30,
  ) {
    super([length, 0].find((each) => each > 0) ?? 1, owner);
    this.marks.push(`${this.m_length}`);
  }

  override get Name(): string {
    return `${this.owner}'s ${this.marks.join("-")}`;
  }

  override Hone(strokes: number, edge: Cell<number>, sound: Cell<string | null>): void {
    super.Hone(strokes * 2, edge, sound);
    edge.value *= 2;
    sound.value += "!";
  }

  override Price(each: number): number {
    if (this.owner === "") throw new Error("on purpose");
    return super.Price(each) * 10;
  }
}

class Sabre extends Sword {
  override Price(each: number): number {
    return super.Price(each) + 1;
  }
}

// Never made, and its base has no constructor without arguments.
export abstract class Dagger extends Blade {}

class SmallForge extends Forge {
  fuel = 2;
}

class Rack implements IRack {
  TryTake(slot: number, load: Cell<number>, tool: Cell<string | null>): boolean {
    if (slot < 0) throw new Error("on purpose");
    load.value -= slot;
    tool.value = "tongs";
    return true;
  }
}

class TallRack extends Rack {
  override TryTake(slot: number, load: Cell<number>, tool: Cell<string | null>): boolean {
    return super.TryTake(slot * 2, load, tool);
  }
}

const racks = feature("racks", {
  start: () => {
    const anvil = Anvil.instance!;
    console.log(
      `rack: ${anvil.Fetch(new Rack(), 1)}; ${anvil.Fetch(new TallRack(), 1)}; ${anvil.Fetch(new Rack(), -1)}`,
    );
    const load = ref(5);
    const tool = out<string | null>();
    const rack: Rack = new TallRack();
    console.log(`own rack: ${rack.TryTake(2, load, tool)} ${load.value} ${tool.value}`);
  },
});

const overrides = feature("overrides", {
  start: () => {
    const anvil = Anvil.instance!;
    for (const blade of [new Sabre("Ulf"), new Sword("", 5)]) {
      anvil.m_blade = blade;
      console.log(`blade: ${anvil.Try()}`);
    }
    const priced: { Price(each: number): number } = new Sabre("Ulf");
    console.log(`direct: ${new Sabre("Ulf").Price(1)} ${priced.Price(2)} ${new Sabre("Ulf").Name}`);
  },
});

const inherited = feature("inherited", {
  start: () => console.log(`inherited: ${new SmallForge("small").m_name} ${new SmallForge().fuel}`),
});

class Burnt extends Exception {
  constructor(readonly degrees: number) {
    super(`burnt at ${degrees}`);
  }
}

function caught(work: () => void): string {
  try {
    work();
    return "nothing";
  } catch (error) {
    if (error instanceof FormatException) return "format";
    if (error instanceof Burnt) return `${error.Message}, ${error.degrees}`;
    if (error instanceof FileNotFoundException)
      return `${error.FileName.endsWith("absent")} ${error instanceof IOException} ${error instanceof Error}`;
    return "other";
  }
}

function burn(): void {
  throw new Burnt(900);
}

function* pause(): Generator<WaitForSeconds | null> {
  yield null;
  yield new WaitForSeconds(2);
}

function* cool(): Generator<unknown> {
  const start = Time.time;
  yield* pause();
  yield pause();
  console.log(`cooled: ${Math.round(Time.time - start)}`);
  yield null;
  throw new Error("on purpose");
}

function* stoke(said: string[]): Generator<unknown> {
  for (;;) {
    said.push("stoke");
    yield pause();
  }
}

function* tend(): Generator<unknown> {
  const said: string[] = [];
  const stoking = plugin().StartCoroutine(coroutine(stoke(said)));
  yield new WaitUntil(() => said.length === 2);
  plugin().StopCoroutine(stoking);
  yield plugin().StartCoroutine(coroutine(pause()));
  yield new WaitForSeconds(0.5);
  console.log(`tended: ${said.join()} ${Time.time > 4.5}`);
}

function first<T>(value: T): T {
  const list = new List<T>();
  list.Add(value);
  return list.get_Item(0);
}

const values = feature("values", {
  start: () => {
    console.log(
      `caught: ${[() => void File.ReadAllText("absent"), burn, () => void "a".repeat(-1)].map(caught).join("; ")}`,
    );
    plugin().StartCoroutine(coroutine(cool()));
    plugin().StartCoroutine(coroutine(tend()));
    const anvil = Anvil.instance!;
    anvil.m_dents = 3;
    const dents = anvil.m_dents.Value;
    anvil.m_dents = null;
    console.log(`dents: ${dents} ${anvil.m_dents.HasValue}`);
    const plain = new Alloy();
    console.log(`struct: ${plain.withAdd(2).withAdd(0.5).m_tin} ${plain.m_tin}`);
    const weights = new List<float>();
    weights.AddRange(clrArray<float>([0.5, 0.25, 0.75]));
    weights.Sort((a, b) => a - b);
    console.log(`sorted: ${[...weights].join()} ${new List<string>().Find((name) => name === "a") ?? "none"}`);
    console.log(`generic: ${first<float>(0.1) === Math.fround(0.1)} ${first<int>(3)}`);
    const name = "texts/größe, 1.txt";
    console.log(`assets: ${embeddedFiles().join("|")} ${embeddedText(name).trim()} ${embeddedBytes(name)[0]}`);
    console.log(`no asset: ${caught(() => void embeddedText(`${Math.random()}`))}`);
  },
});

enum Heat {
  Low = 1,
  WhiteHot = 8,
}
enum Fuel {
  Wood = "wood",
  Coal = "coal",
}
const heat: EnumSetting<Heat> = enumSetting(
  { section: "Forge", name: "Heat", description: "How hot." },
  Heat.Low,
  Heat,
);
const fuel = enumSetting({ section: "Forge", name: "Fuel", description: "What burns." }, Fuel.Coal, Fuel);
const greeting = phrase("smithy_greeting", "Hello");

const settings = feature("settings", {
  start: () => startSettings([heat, fuel]),
  update: pollSettings,
  patches: [
    prefix(hooks.Anvil.Ring, (call) => call.self.m_order.Add("middle")),
    prefix(hooks.Terminal.InitTerminal, () =>
      registerCommand("heat", "", (_, reply) =>
        reply(`${greeting.text()} ${heat.value === Heat.WhiteHot} ${fuel.value}`),
      ),
    ),
  ],
});

export default defineMod({
  guid: "test.classes",
  name: "Ulf's Classes",
  version: "1.0.0",
  features: [overrides, grades, racks, inherited, values, translations, settings],
});
