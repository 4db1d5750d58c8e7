// Runs in the bundle that `blocks.ts` makes, beside the project's views.
import { prerender } from 'react-dom/static';
import type { RegisteredVariant, Registry } from '../../../src/monomer/engine/blocks/registry';
import { renderSample } from '../../../src/monomer/engine/blocks/render-sample';
import { isEntry, type Entry } from '../../../src/monomer/engine/content/types';
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import { messageOf } from '../../../src/monomer/shared/user-error';

/** The entry with no values. It keeps the entries that it holds, `depth` links deep. */
function emptied({ __typename, sys, ...fields }: Entry, depth: number): Entry {
  const inner = (value: unknown): Entry[] =>
    depth > 0 && isEntry(value) ? [emptied(value, depth - 1)] : [];
  const values = Object.entries(fields).map(([name, value]): [string, unknown] => [
    name,
    Array.isArray(value) ? value.flatMap(inner) : inner(value)[0],
  ]);
  return { ...Object.fromEntries(values), __typename, sys };
}

/** Its message, and the line of the project's own code that threw it. */
function describe(error: unknown): string {
  const frames = error instanceof Error ? (error.stack?.split('\n').slice(1) ?? []) : [];
  const place = frames
    .filter((frame) => !/node_modules|src.monomer/.test(frame))
    .map((frame) => /\bsrc[/\\].*:\d+:\d+/.exec(frame)?.[0])
    .find(Boolean);
  return messageOf(error) + (place ? `\n  at ${place}` : '');
}

async function flawOf(
  registered: RegisteredVariant,
  registry: Registry,
  locale: string,
): Promise<string | undefined> {
  const errors: unknown[] = [];
  const report = ({ err }: { err?: unknown }, message: string): unknown =>
    errors.push(err ?? message);
  const context = { registry, locale, failureNotice: null, report };
  const nodes = [true, false].map((lead) => (
    <div key={String(lead)}>{renderSample(registered, context, lead)}</div>
  ));
  const html = await prerender(nodes, { onError: (error) => void errors.push(error) }).then(
    ({ prelude }) => new Response(prelude).text(),
    () => '',
  );
  if (errors.length > 0) return describe(errors[0]);
  const stray = /\b(undefined|NaN|Invalid Date)\b|\[object Object\]/.exec(
    html.replace(/<[^<>]*>/g, ' '),
  );
  return stray ? `It shows "${stray[0]}".` : undefined;
}

/** The first flaw of each variant that has one. */
export async function renderProblems(
  registry: Registry,
  { locales }: SiteConfig,
): Promise<string[]> {
  async function problemOf(registered: RegisteredVariant): Promise<string[]> {
    const { variant, block } = registered;
    const samples = {
      'its sample': variant.sample,
      'empty fields': emptied(variant.sample, 0),
      'empty entries inside it': emptied(variant.sample, Infinity),
    };
    for (const [name, sample] of Object.entries(samples)) {
      for (const { code } of locales) {
        const flaw = await flawOf(
          { ...registered, variant: { ...variant, sample } },
          registry,
          code,
        );
        if (flaw)
          return [
            `The block ${variant.id} (${block.view.name}) fails in ${code} with ${name}: ${flaw}`,
          ];
      }
    }
    return [];
  }
  return (await Promise.all(registry.variants.map(problemOf))).flat();
}
