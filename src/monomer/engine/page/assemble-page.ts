import { blankEntry } from '../content/blank-entry';
import { contentTypeOf, type ContentModel } from '../content/model';
import { linksOf, type RawNode } from '../content/replies';
import type { Entry } from '../content/types';
import { Assembler, type AssemblyContext } from '../loading/assembler';
import type { TemplateBlock } from '../site-config';

export interface AssembledPage {
  /** The page's own fields, without its blocks. */
  entry: Entry;
  blocks: Entry[];
  /** The blocks and all that they hold, by id. */
  nested: Map<string, Entry>;
  /** Why a block could not be assembled, by its id. */
  failures: Map<string, unknown>;
}

/** Marks the place of a page's own fields among its blocks. */
const itself: RawNode = { __typename: '', sys: { id: '' } };

/** A page and its blocks, each a tree of its own. An entry that is no page is its only block. */
export function assemblePage(root: RawNode, context: AssemblyContext): AssembledPage | undefined {
  const { source, graph } = context;
  const route = source.config.routes[contentTypeOf(source.model, root.__typename) ?? ''];
  const blockFields = route?.blockFields;
  const own = new Assembler(context);
  const entry = own.entry(root, blockFields);
  if (!entry) return undefined;

  const page: AssembledPage = { entry, blocks: [], nested: new Map(), failures: new Map() };
  const template = source.config.templates?.[entry.sys.contentType];
  if (template?.blocks) {
    page.blocks = template.blocks.map((block) => fillTemplate(block, page, source.model));
    return page;
  }
  const raw = graph.entries.get(root.sys.id);
  const { showsItself } = route ?? {};
  const parts = blockFields?.flatMap((field) => [
    ...linksOf(raw?.[field]),
    ...(showsItself === field ? [itself] : []),
  ]) ?? [root];
  for (const link of showsItself === true ? [itself, ...parts] : parts) {
    if (link === itself) {
      const { sys } = entry;
      const block = { ...blankEntry(source.model, sys.contentType, sys.id, entry), sys };
      page.blocks.push(block);
      for (const [id, built] of [...own.built, [sys.id, block] as const])
        page.nested.set(id, built);
      continue;
    }
    const assembler = new Assembler(context);
    try {
      const block = assembler.linked(link);
      if (block) page.blocks.push(block);
      for (const [id, built] of assembler.built) page.nested.set(id, built);
    } catch (error) {
      page.failures.set(link.sys.id, error);
      page.blocks.push(outlineOf(link, context));
    }
  }
  return page;
}

function fillTemplate(block: TemplateBlock, page: AssembledPage, model: ContentModel): Entry {
  const fields = Object.entries(block.fields).map(([name, value]) => {
    return [name, typeof value === 'string' ? value : fillTemplate(value, page, model)] as const;
  });
  const id = `${page.entry.sys.id}-block-${page.nested.size}`;
  const filled = blankEntry(model, block.type, id, {
    ...Object.fromEntries(fields),
    ...(block.entryField && { [block.entryField]: page.entry }),
  });
  page.nested.set(id, filled);
  return filled;
}

/** As much of a failed block as tells which variant it is. No view ever gets it. */
function outlineOf(link: RawNode, { graph, source }: AssemblyContext): Entry {
  const contentType = contentTypeOf(source.model, link.__typename) ?? link.__typename;
  return { ...link, ...graph.entries.get(link.sys.id), sys: { id: link.sys.id, contentType } };
}
