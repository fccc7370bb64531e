import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { findMods } from "../build/find-mods";
import { UserError } from "../toolchain/user-error";
import { errorIndex } from "./error-index";
import { phraseList } from "./phrase-list";
import { type DocumentedSetting, settingsTables } from "./settings-tables";

const [OPENING, CLOSING] = ["<!-- settings -->", "<!-- /settings -->"];

/** What each page that is generated, in whole or in part, should hold. By path. */
export async function generatedPages(project: string): Promise<Map<string, string>> {
  const pages = new Map([[join(project, "docs", "errors.md"), errorIndex()]]);
  for (const entry of await findMods(project)) {
    const folder = dirname(entry);
    const phrases = phraseList(entry);
    if (phrases !== "") pages.set(join(project, "docs", "translations", `${basename(folder)}.txt`), phrases);
    const config = join(folder, "config.ts");
    if (!existsSync(config)) continue;
    const page = join(project, "docs", `${basename(folder)}.md`);
    pages.set(page, withTables(page, settingsTables(await settingsIn(config))));
  }
  return pages;
}

async function settingsIn(config: string): Promise<DocumentedSetting[]> {
  const exported: unknown[] = Object.values(await import(pathToFileURL(config).href));
  const listed = exported.filter(Array.isArray).flat();
  const settings = new Set<DocumentedSetting>(listed.filter((item) => item?.defaultText !== undefined));
  if (settings.size === 0) throw new UserError(`${config} must export an array of its settings.`);
  return [...settings];
}

function withTables(page: string, tables: string): string {
  const text = existsSync(page) ? readFileSync(page, "utf8") : "";
  const [start, end] = [text.indexOf(OPENING), text.indexOf(CLOSING)];
  if (start < 0 || end < start) throw new UserError(`${page} needs the lines ${OPENING} and ${CLOSING}.`);
  return `${text.slice(0, start)}${OPENING}\n\n${tables}\n\n${text.slice(end)}`;
}
