export function block(header: string, lines: readonly string[], closer = "}"): string[] {
  return [`${header} {`, ...lines.map((line) => `  ${line}`), closer];
}
