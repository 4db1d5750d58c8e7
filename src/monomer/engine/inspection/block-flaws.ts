// Which blocks the published pages hold, and whether the registry can render them.
import { pathsOf } from '../routing/entry-paths';
import {
  conventionalFields,
  soleVariant,
  type SiteConfig,
  type TemplateBlock,
} from '../site-config';
import { linksIn } from './content-flaws';
import { asConfigured, type BlockFlaw, type Content } from './flaws';

interface Known {
  name: string;
  variant: { id: string };
}

/** As much of a registry as the check needs, which the Studio has too. */
export interface KnownBlocks {
  variants: readonly Known[];
  find: (type: string, name: string) => Known | undefined;
  standIn: (type: string) => Known | undefined;
}

export interface BlockSurvey {
  flaws: BlockFlaw[];
  /** The paths of the pages that show each variant, by its id. */
  usage: Record<string, string[]>;
}

export function surveyBlocks(
  { entries, types }: Content,
  config: SiteConfig,
  registry: KnownBlocks,
): BlockSurvey {
  const [{ code }] = config.locales;
  const flaws: BlockFlaw[] = [];
  const usage = new Map(registry.variants.map(({ variant }) => [variant.id, new Set<string>()]));

  function visit(entryId: string, path: string, isTop: boolean, seen: Set<string>): void {
    const entry = entries.get(entryId);
    const type = entry?.sys.contentType.sys.id ?? '';
    if (
      !entry ||
      seen.has(entryId) ||
      (!isTop && type in { ...config.routes, ...config.templates })
    )
      return;
    seen.add(entryId);
    const stored = entry.fields[conventionalFields.variant]?.[code];
    const name = typeof stored === 'string' ? stored : soleVariant;
    const field = types.get(type)?.fields.find(({ id }) => id === conventionalFields.variant);
    // An empty variant asks for the type's default, and free text names no block.
    const isChoice = typeof stored === 'string' && field?.validations?.some((rule) => rule.in);
    const own = registry.find(type, name) ?? (isChoice ? undefined : registry.standIn(type));
    if (own) usage.get(own.variant.id)?.add(path);
    else if (isTop) {
      const place = { entryId, type, field: conventionalFields.variant, locale: code };
      const standIn = registry.standIn(type)?.name;
      flaws.push({ ...place, name: 'noBlock', variant: name, standIn, path });
    }
    for (const { id } of linksIn(entry.fields)) visit(id, path, false, seen);
  }

  function visitTemplate({ type, fields }: TemplateBlock, path: string): void {
    const name = fields[conventionalFields.variant];
    usage
      .get(registry.find(type, typeof name === 'string' ? name : soleVariant)?.variant.id ?? '')
      ?.add(path);
    for (const nested of Object.values(fields))
      if (typeof nested !== 'string') visitTemplate(nested, path);
  }

  for (const page of [...entries.values()].map(asConfigured)) {
    const type = page.sys.contentType.sys.id;
    const [route, template] = [config.routes[type], config.templates?.[type]];
    const path = route
      ? (pathsOf(page, route, config).find(Boolean) ?? page.sys.id)
      : `every ${type}`;
    if (route?.showsItself) visitTemplate({ type, fields: {} }, path);
    if (route?.showsItself || (template && !template.blocks))
      for (const { id } of linksIn(page.fields)) visit(id, path, false, new Set());
    for (const { id } of linksIn(route?.blockFields.map((field) => page.fields[field])))
      visit(id, path, true, new Set());
  }
  for (const [type, { blocks = [{ type, fields: {} }] }] of Object.entries(
    config.templates ?? {},
  )) {
    for (const block of blocks) visitTemplate(block, `every ${type}`);
  }
  return {
    flaws,
    usage: Object.fromEntries([...usage].map(([id, paths]) => [id, [...paths].sort()])),
  };
}
