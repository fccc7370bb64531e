import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface LogEntry {
  readonly machineId: number;
  readonly machine: string;
  /** A plugin's name, "BepInEx" or "Unity". */
  readonly source: string;
  readonly level: "Fatal" | "Error" | "Warning" | "Message" | "Info" | "Debug";
  readonly text: string;
}

export interface Answer {
  readonly reply: { readonly result?: unknown; readonly error?: string };
  readonly logs: readonly LogEntry[];
  readonly now: number;
}

/** Node's own pipes cannot be read synchronously; a named one can. */
function blockingPipe(): { reader: number; writer: number } {
  const folder = mkdtempSync(join(tmpdir(), "valheim-pipe-"));
  const path = join(folder, "pipe");
  execFileSync("mkfifo", [path]);
  // Opening one end waits for the other, unless somebody already holds both.
  const both = openSync(path, "r+");
  const pipe = { reader: openSync(path, "r"), writer: openSync(path, "w") };
  closeSync(both);
  rmSync(folder, { recursive: true });
  return pipe;
}

/** The Mono process. It ends when this process does, because its input closes. */
export class Host {
  private readonly requests = blockingPipe();
  private readonly answers = blockingPipe();
  private readonly buffer = Buffer.alloc(65536);

  constructor(program: string) {
    // Harmony cannot patch a call that was inlined.
    const flags = ["--optimize=-inline", ...(process.env.WORLD_DEBUG ? ["--debug"] : [])];
    spawn("mono", [...flags, program], { stdio: [this.requests.reader, this.answers.writer, "inherit"] }).unref();
    closeSync(this.requests.reader);
    closeSync(this.answers.writer);
  }

  ask(request: object): Answer {
    writeFileSync(this.requests.writer, `${JSON.stringify(request)}\n`);
    // Mono prints warnings of its own among the answers, as when a plugin names a nested type that is missing.
    for (let text = ""; ; ) {
      const more = this.read((chunk) => chunk.at(-1) === "\n".charCodeAt(0));
      text += more;
      const start = text.search(/^\{/m);
      if (!more.endsWith("\n")) throw new Error(`Mono ended while running the test world.\n${text}`);
      if (start >= 0) return JSON.parse(text.slice(start, text.indexOf("\n", start)));
    }
  }

  private read(isLast: (chunk: Buffer) => boolean): string {
    const chunks: Buffer[] = [];
    let chunk: Buffer;
    do {
      chunk = Buffer.from(this.buffer.subarray(0, readSync(this.answers.reader, this.buffer)));
      chunks.push(chunk);
    } while (chunk.length > 0 && !isLast(chunk));
    return Buffer.concat(chunks).toString();
  }
}
