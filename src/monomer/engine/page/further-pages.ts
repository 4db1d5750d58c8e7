import { cacheTags, type Dependencies } from '../content/cache-tags';
import type { CommonReads } from '../content/common-reads';
import type { ModelTypes } from '../content/model';
import type { ContentReader } from '../loading/reader';
import { numberedPath } from '../paths';
import { numberedPageAt, type NumberedPage } from '../routing/numbered-pages';
import type { Route, RouteTable } from '../routing/route-table';
import { loadPage, type BlockSet, type PageContent } from './load-page';

/** A list may depend on the date, and a link to its new last page must not stay dead for long. */
const countMilliseconds = 60_000;

export interface ShownPage<Locale = string> extends PageContent {
  /** On a further page of a list, its paths are that page's, in the locales that have as many. */
  route: Route;
  locale: Locale;
  pageNumber: number;
  /** On a further page, the paths of the first. */
  firstPaths?: Route['paths'];
}

/** It throws if the list may be in a block that failed, since a 404 would then be a guess. */
function pageCountOf(content: PageContent | undefined): number {
  const hasFailed = [...(content?.results.values() ?? [])].some((result) => 'failed' in result);
  if (content?.pageCount === 0 && hasFailed) throw new Error('A block could not be loaded.');
  return content?.pageCount ?? 0;
}

/** The pages of lists after their first. Only a page's loaders know how many it has. */
export class FurtherPages<Types extends ModelTypes> {
  constructor(
    private readonly table: RouteTable,
    private readonly blockSet: BlockSet<Types>,
    private readonly readerFor: (locale: string, own: Dependencies) => ContentReader<Types>,
    private readonly dependencies: Dependencies,
    /** For published content alone. */
    private readonly kept?: CommonReads,
  ) {}

  /** One count is kept for each page and locale, whatever numbers visitors try. */
  async has({ route, locale, number }: NumberedPage): Promise<boolean> {
    const count = async (own: Dependencies): Promise<number> =>
      pageCountOf(await loadPage(route, this.readerFor(locale, own), this.blockSet));
    const key = `pages ${route.id} ${locale}`;
    const { kept, dependencies } = this;
    return (
      number <=
      (await (kept?.get(key, dependencies, count, countMilliseconds) ?? count(dependencies)))
    );
  }

  async load(page: NumberedPage): Promise<ShownPage | undefined> {
    const { route, locale, number } = page;
    const reader = this.readerFor(locale, this.dependencies);
    const content = await loadPage(route, reader, this.blockSet, number);
    if (!content || number > pageCountOf(content)) return undefined;
    const paths = await this.pathsOf(page);
    const firstPaths = route.paths;
    return { ...content, route: { ...route, paths }, locale, pageNumber: number, firstPaths };
  }

  /** A list may be shorter in another language. */
  private async pathsOf({ route, locale, number }: NumberedPage): Promise<Route['paths']> {
    const found = this.table.config.locales.map(async (language) => {
      const first = route.paths.get(language.code);
      if (!first) return [];
      const path = numberedPath(first, number, language);
      this.dependencies.add(cacheTags.path(path));
      const other = numberedPageAt(path, this.table);
      const exists =
        language.code === locale || (other && (await this.has(other).catch(() => this.doubt())));
      return exists ? [[language.code, path] as const] : [];
    });
    return new Map((await Promise.all(found)).flat());
  }

  private doubt(): false {
    this.dependencies.isDegraded = true;
    return false;
  }
}
