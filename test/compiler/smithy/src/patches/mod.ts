import { type ILGenerator, InvalidOperationException, type MethodBase, OpCodes } from "dotnet";
import {
  AccessTools,
  around,
  CodeInstruction,
  CodeMatch,
  type CodeMatcher,
  callTo,
  computedHook,
  type FinalizerOf,
  finalizer,
  Harmony,
  HarmonyMethod,
  hooks,
  Priority,
  postfix,
  prefix,
  transpiler,
} from "harmony-dts";
import { LayerMask } from "unity";
import { Anvil, type Forge } from "valheim";
import { type Cell, defineMod, feature, type float, type int, typeOf } from "valheim-ts";

const state = feature("state", {
  patches: [
    around(hooks.Anvil.Fold, {
      prefix: (call) => {
        if (call.args.times === 5) throw new Error("on purpose");
        if (call.args.times === 7) call.skip();
        return { times: call.args.times };
      },
      postfix(call, { times }) {
        call.result += times;
      },
    }),
  ],
});

function mend(call: FinalizerOf<typeof hooks.Anvil.Crack>): void {
  if (!(call.exception instanceof InvalidOperationException)) return;
  if (call.args.force === 10) call.exception = null;
  if (call.args.force === 11) call.exception = new InvalidOperationException("replaced");
  call.result = -1;
}

const finalizers = feature("finalizers", { patches: [finalizer(hooks.Anvil.Crack, mend)] });

function ringLast(): void {
  Anvil.instance!.m_order.Add("last");
}

const EARLY = Priority.Normal + 1;

const order = feature("order", {
  patches: [
    prefix(hooks.Anvil.Bend, (call) => console.log(`bend: ${call.isSkipped}`)),
    prefix(
      hooks.Anvil.Bend,
      (call) => {
        if (call.args.degrees > 45) call.skip();
        if (call.isSkipped) call.result = -1;
      },
      { priority: EARLY },
    ),
    prefix(hooks.Anvil.Ring, ringLast, { priority: Priority.Last }),
    prefix(hooks.Anvil.Ring, (call) => call.self.m_order.Add("late"), { after: ["test.classes"], priority: 500 }),
  ],
});

function heavier(_anvil: Anvil, factor: float): float {
  if (Anvil.instance!.m_order.Count > 0) throw new Error("on purpose");
  return factor + 0.5;
}

function raiseFactor(code: CodeMatcher): void {
  code
    .MatchStartForward(new CodeMatch(OpCodes.Ldc_R4))
    .ThrowIfInvalid("no factor")
    .InsertAndAdvance(new CodeInstruction(OpCodes.Ldarg_0))
    .Advance(1)
    .Insert(callTo(heavier));
}

function stretch(length: Cell<float>): void {
  length.value *= 3;
}

function stretchResult(code: CodeMatcher, _method: MethodBase, generator: ILGenerator): void {
  const length = generator.DeclareLocal(typeOf<float>());
  code
    .End()
    .Insert(
      new CodeInstruction(OpCodes.Stloc, length),
      new CodeInstruction(OpCodes.Ldloca, length),
      callTo(stretch),
      new CodeInstruction(OpCodes.Ldloc, length),
    );
}

const rewritten = feature("rewritten", {
  patches: [transpiler(hooks.Anvil.Weigh, raiseFactor), transpiler(hooks.Anvil.Draw, stretchResult)],
});
const halfRewritten = feature("half-rewritten", {
  patches: [transpiler(hooks.Anvil.Measure, raiseFactor), transpiler(hooks.Anvil.Crack, raiseFactor)],
});
const unchanged = feature("unchanged", { patches: [transpiler(hooks.Anvil.Measure, () => {})] });
const invalid = feature("invalid", {
  patches: [transpiler(hooks.Anvil.Measure, (code) => void code.Start().RemoveInstruction())],
});
const outdone = feature("outdone", {
  patches: [transpiler(hooks.Anvil.Gauge, raiseFactor), transpiler(hooks.Anvil.HitFlat, doubleFlat)],
});
const afterOutdone = feature("after-outdone", { requires: [outdone] });

function doubleFlat(code: CodeMatcher): void {
  code.End().Insert(new CodeInstruction(OpCodes.Dup), new CodeInstruction(OpCodes.Add));
}

function anvilMethods(...names: string[]): (MethodBase | null)[] {
  return names.map((name) => AccessTools.Method(typeOf<Anvil>(), name));
}

const computed = feature("computed", {
  patches: [
    postfix(
      computedHook<Anvil, { force: int }, int>(() => anvilMethods("HitLeft", "HitRight")),
      (call) => {
        const force = call.method.Name.length;
        call.result += call.args.force * force;
      },
    ),
  ],
});
const mistyped = feature("mistyped", {
  patches: [
    prefix(
      computedHook<Anvil, { force: int }>(() => anvilMethods("HitLeft", "HitFlat")),
      (call) => {
        call.args.force = 0;
      },
    ),
  ],
});
const unfound = feature("unfound", {
  patches: [
    prefix(
      computedHook(() => anvilMethods("HitLeft", "HitTwice")),
      (call) => call.skip(),
    ),
  ],
});

const engine = feature("engine", {
  patches: [
    postfix(hooks.LayerMask.NameToLayer, (call) => {
      if (call.args.layerName === "anvil") call.result = 31;
    }),
  ],
  start: () => console.log(`layer: ${LayerMask.NameToLayer("anvil")}`),
});

// biome-ignore lint/complexity/noStaticOnlyClass: Harmony takes a class and the name of a static method.
class Raw {
  static after(__instance: Forge, __result: Cell<int>, turns: int): void {
    __result.value += turns + __instance.m_name.length;
  }
}
const raw = feature("raw", {
  start: () => {
    const polish = AccessTools.Method(typeOf<Forge>(), "Polish");
    new Harmony("test.raw").Patch(polish, null, new HarmonyMethod(typeOf<Raw>(), "after"));
  },
});

export default defineMod({
  guid: "test.patches",
  name: "Patches",
  version: "1.0.0",
  features: [
    state,
    finalizers,
    order,
    rewritten,
    halfRewritten,
    unchanged,
    invalid,
    outdone,
    afterOutdone,
    computed,
    mistyped,
    unfound,
    engine,
    raw,
  ],
});
