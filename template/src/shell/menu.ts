// Menus as the header and the footer show them, whatever content types they come from.
import type { Asset, Entry, Html, PageSummary, RichText } from 'monomer/blocks';
import type { ContentReader } from 'monomer/server';
import type { Types } from '../../codegen/generated/model';

export type Reader = ContentReader<Types>;

/** An item as an editor made it. With no label, it goes by its page's title. */
export interface MenuItem {
  label?: string;
  page?: Entry;
  url?: string;
  items?: MenuItem[];
}

export interface MenuLink {
  label: string;
  href?: string;
  links: MenuLink[];
}

export interface Menus {
  logo?: Asset;
  header: MenuLink[];
  footer: MenuLink[];
  /** The footer's small print, as Markdown or as formatted text. */
  note?: Entry & { text?: string; prose?: RichText | Html };
}

function unnamedPages(items: readonly MenuItem[]): (Entry | undefined)[] {
  return items.flatMap(({ label, page, items: inner = [] }) => [
    label ? undefined : page,
    ...unnamedPages(inner),
  ]);
}

function linksOf(items: readonly MenuItem[], pages: readonly PageSummary[]): MenuLink[] {
  return items.flatMap(({ label, page, url, items: inner = [] }) => {
    const links = linksOf(inner, pages);
    const name = label ?? pages.find(({ id }) => id === page?.sys.id)?.title;
    const href = page?.sys.href ?? url;
    return name && (href || links.length > 0) ? { label: name, href, links } : links;
  });
}

/** Leaves out what leads nowhere, such as an item whose page is not published. */
export async function menuLinks(content: Reader, items: MenuItem[]): Promise<MenuLink[]> {
  return linksOf(items, await content.summaries(unnamedPages(items)));
}

/** A menu has two levels, so whatever lies deeper joins the second. */
export function flattened(links: readonly MenuLink[]): MenuLink[] {
  return links.flatMap((link) => [...(link.href ? [link] : []), ...flattened(link.links)]);
}
