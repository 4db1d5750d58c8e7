import { Dependencies } from '../../../monomer/engine/content/cache-tags';
import { LinkResolver } from '../../../monomer/engine/routing/link-resolver';
import type { RouteTable } from '../../../monomer/engine/routing/route-table';
import type { IndexName } from '../indexes';
import type { Cms } from './cms';
import { byLocale, idsOf, inEachLocale, linked, text, texts } from './nodes';
import type { ByLocale, Node } from './nodes';

export interface IndexRecord {
  objectID: string;
  [attribute: string]: unknown;
}

export interface IndexedTerm {
  key: string;
  name: ByLocale<string | undefined>;
}

/** What records are made from, in one run of the indexer. */
export class Context {
  private terms?: Promise<Map<string, IndexedTerm>>;

  constructor(
    readonly cms: Cms,
    private readonly routes: RouteTable,
  ) {}

  hrefs(id: string): ByLocale<string | undefined> {
    return byLocale((locale) =>
      new LinkResolver(this.routes, locale, new Dependencies()).hrefOf(id),
    );
  }

  /** A function that gives the terms of a list of links. */
  async termLookup(): Promise<(list: unknown) => IndexedTerm[]> {
    const terms = await (this.terms ??= this.readTerms());
    return (list) => linked(list).flatMap(({ sys }) => terms.get(sys.id) ?? []);
  }

  /**
   * Everything that a record was made from, and what those link to that is not published yet. A
   * change to any of them makes the record again.
   */
  links(owner: Node, targets: readonly Node[]): string[] {
    const dead = idsOf([owner, ...targets]).flatMap((id) => this.cms.deadLinks.get(id) ?? []);
    return [...new Set([...idsOf(targets), ...dead])];
  }

  private async readTerms(): Promise<Map<string, IndexedTerm>> {
    const reading = { type: 'taxonomyTerm', selection: `key ${inEachLocale('name')}` };
    const nodes = await this.cms.read(reading, await this.cms.ids(reading.type));
    return new Map(
      nodes.map((node) => [
        node.sys.id,
        { key: text(node.key) ?? node.sys.id, name: texts(node, 'name') },
      ]),
    );
  }
}

/** How some content types become records. */
export interface Source {
  types: readonly string[];
  /** Holds all of its records. */
  index: IndexName;
  /** Holds some of them again. */
  subset?: { index: IndexName; holds: (record: IndexRecord) => boolean };
  /** An id with no record is taken out of the index. */
  records(ids: readonly string[], context: Context): Promise<IndexRecord[]>;
}
