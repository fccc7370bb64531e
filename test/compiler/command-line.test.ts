import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../../transpile/toolchain/locations";
import { scratchFolder, writeFiles } from "../scratch";

const scratch = scratchFolder("Ægir's mods, a=b ");
const write = (path: string, content: string | Uint8Array) => writeFiles(scratch, { [path]: content });

function valheimTs(args: string[], env = {}) {
  return execa(process.execPath, [packagePath("dist/cli/valheim-ts.js"), ...args], {
    cwd: scratch,
    env,
    reject: false,
  });
}

const mod = (name: string, body: string) => `import { defineMod, feature } from "valheim-ts";
const hello = feature("hello", { start: () => { ${body} } });
export default defineMod({ guid: "test.${name}", name: "${name}", version: "1.2.3", features: [hello] });`;

test("run prints only what the program logs, from a source with a BOM, CRLF and non-ASCII names", async () => {
  write("größe 1.ts", "\uFEFFexport const größe = 0.1 + 0.2;\r\n");
  write("main.ts", '\uFEFFimport { größe } from "./größe 1";\r\nconsole.log(`ᚠ\r\n` + größe);\r\n');
  expect(await valheimTs(["run", "main.ts"])).toMatchObject({
    exitCode: 0,
    stdout: "ᚠ\n0.30000000000000004",
    stderr: "",
  });
  expect(readdirSync(scratch).sort()).toEqual(["größe 1.ts", "main.ts"]);
});

test("an uncaught error fails the run and names its line", async () => {
  write("throws.ts", 'console.log("before");\nthrow new RangeError("too far");');
  const { exitCode, stdout, stderr } = await valheimTs(["run", "throws.ts"]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "before" });
  expect(stderr).toMatch(/Uncaught RangeError: too far.*throws\.ts:2/s);
});

test("a refusal shows the place, the source line, the reason and the fix", async () => {
  write("old.ts", "const a = 1;\r\n\tvar b = a;\r\n");
  const { exitCode, stderr } = await valheimTs(["run", "old.ts"]);
  expect(exitCode).toBe(1);
  expect(stderr).toBe(
    "old.ts:2:2: error VT1003: `var` is not supported.\n    \tvar b = a;\n    \t^\n  Fix: Use `const` or `let`.\n\n1 error",
  );
});

test.each([
  [["run", "absent.ts"], /There is no file .*absent\.ts/],
  [["run", "wide.ts"], /wide\.ts is not UTF-8/],
  [["build", "--target", "2.0"], /Allowed choices are/],
  [["frobnicate"], /unknown command/],
])("%j fails with a plain message", async (args, message) => {
  write("wide.ts", Buffer.from("\uFEFFconsole.log(1);", "utf16le"));
  const { exitCode, stderr } = await valheimTs(args);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a missing prerequisite is named, with what to install", async () => {
  const PATH = join(scratch, "bin");
  write("plain.ts", "console.log(1);");
  mkdirSync(PATH);
  expect((await valheimTs(["run", "plain.ts"], { PATH })).stderr).toMatch(/apt-get install mono-runtime/);
  symlinkSync((await execa("which", ["mono"])).stdout, join(PATH, "mono"));
  expect((await valheimTs(["run", "plain.ts"], { PATH })).stderr).toMatch(/needs the \.NET SDK 8 or newer/);
});

test("a failed build leaves the last good plugin and its C# alone, though that mod itself compiled", async () => {
  const output = () =>
    ["BepInEx/plugins/Hello.dll", "csharp/Hello/ModModule.cs"].map((path) =>
      readFileSync(join(scratch, "dist", path), "latin1"),
    );
  write("src/hello/mod.ts", mod("Hello", 'console.log("hi");'));
  expect((await valheimTs(["build"])).stdout).toContain("Hello.dll 1.2.3");
  const good = output();
  expect(good[1]).toContain('BepInPlugin("test.Hello", "Hello", "1.2.3")');

  write("src/hello/mod.ts", mod("Hello", 'console.log("changed");'));
  write("src/later/mod.ts", mod("Later", "var broken = 1;"));
  expect(await valheimTs(["build"])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("VT1003") });
  expect(output()).toEqual(good);
});
