import { editTags, type EditTags } from 'monomer/blocks';
import type { NavigationItemEntry } from '../../../codegen/generated/model';

export interface NamedLink {
  name: string;
  href: string;
  edit: EditTags;
}

/** The items that have a name and lead somewhere. */
export function namedLinks(items: readonly NavigationItemEntry[]): NamedLink[] {
  return items.flatMap((item) => {
    const href = item.page?.sys.href ?? item.url;
    return item.name && href ? { name: item.name, href, edit: editTags(item, 'name') } : [];
  });
}
