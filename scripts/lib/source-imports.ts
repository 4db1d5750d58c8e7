/** The import lines for those names, listed by their modules, that generated code uses. */
export function importsFor(
  code: string,
  names: Readonly<Record<string, readonly string[]>>,
): string {
  const bare = code.replace(/"(?:[^"\\]|\\.)*"/g, '""');
  const isUsed = (name: string): boolean =>
    new RegExp(`<${name}\\b|(?<!entry\\.)\\b${name}(?=[(,\\]]| \\})`).test(bare);
  return Object.entries(names)
    .filter(([, each]) => each.some(isUsed))
    .map(([from, each]) => `import { ${each.filter(isUsed).join(', ')} } from '${from}';`)
    .join('\n');
}
