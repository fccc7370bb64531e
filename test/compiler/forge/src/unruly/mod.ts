// A callback of each kind, all of which throw.
import { hooks, postfix } from "harmony-dts";
import { connection, onMessage, onRequest, packetOf, sendMessage, sendRequest } from "serversync-dts";
import { Forge, type IGauge, ZRoutedRpc } from "valheim";
import { defineMod, type Feature, feature, subscribe } from "valheim-ts";
import { registerCommand } from "valheim-ts/common/command";

function overheat(): never {
  throw new RangeError("too hot");
}

function registerCommands(): void {
  registerCommand("overheat", "", () => overheat());
  registerCommand("ask", "", (words) => sendRequest(packetOf(words[0] ?? "")));
  registerCommand("route", "", (words) => ZRoutedRpc.instance?.InvokeRoutedRPC(words[0] ?? ""));
}

function listen(): void {
  onRequest("short", (_, packet) => void packet.ReadLong());
  onRequest("echo", (caller) => sendMessage(caller, packetOf("answer")));
  onMessage("answer", () => overheat());
}

function crack(): void {
  Forge.instance!.Neighbour()!.m_name = "cracked";
}

function shatter(): void {
  throw "shattered";
}

function handOver(routed: ZRoutedRpc, name: string, handler: () => void): void {
  routed.Register(name, handler);
}

function registerRoutedCalls(routed: ZRoutedRpc): void {
  handOver(routed, "crack", crack);
  handOver(routed, "shatter", shatter);
}

class Gauge implements IGauge {
  get Level(): number {
    return overheat();
  }
}

function handOverDelegates(): void {
  Forge.instance!.m_gauge = new Gauge();
  subscribe(Forge.instance!.OnStruck, () => overheat());
  Forge.instance!.m_describe = (count) => "!".repeat(count);
}

function printStack(): void {
  try {
    [1].forEach(() => void overheat());
  } catch (error) {
    if (error instanceof Error) console.log(error.stack);
  }
}

const callbacks: Feature = feature("callbacks", {
  patches: [
    postfix(hooks.Terminal.InitTerminal, () => registerCommands()),
    postfix(hooks.ZNet.Awake, (call) => registerRoutedCalls(call.self.m_routedRpc!)),
  ],
  start: listen,
});
const delegates: Feature = feature("delegates", { start: handOverDelegates });
const stack: Feature = feature("stack", { start: printStack });

export default defineMod({
  guid: "test.unruly",
  name: "Unruly",
  version: "1.0.0",
  features: [connection, callbacks, delegates, stack],
});
