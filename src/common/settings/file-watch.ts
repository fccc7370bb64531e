import { FileInfo } from "dotnet";

export type FileState = "unchanged" | "changing" | "changed";

/** Tells by polling when a file has changed since it was last read. */
export class FileWatch {
  private readonly file: FileInfo;
  private stampPolled: bigint = 0n;
  private stampRead: bigint = 0n;

  constructor(path: string) {
    this.file = new FileInfo(path);
  }

  /** A file is `changing` until two polls in a row find it the same, so that a burst of saves is one change. */
  poll(): FileState {
    const before: bigint = this.stampPolled;
    this.stampPolled = this.stamp();
    if (this.stampPolled === this.stampRead) return "unchanged";
    return this.stampPolled === before ? "changed" : "changing";
  }

  isUnread(): boolean {
    return this.stamp() !== this.stampRead;
  }

  markRead(): void {
    this.stampRead = this.stamp();
  }

  exists(): boolean {
    return this.stamp() !== 0n;
  }

  /** The length counts too, because some file systems keep times to the second. */
  private stamp(): bigint {
    this.file.Refresh();
    return this.file.Exists ? this.file.LastWriteTimeUtc.Ticks + this.file.Length : 0n;
  }
}
