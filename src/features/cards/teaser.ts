import {
  editTags,
  fieldValue,
  isExternal,
  safeUrl,
  type Asset,
  type EditTags,
  type Entry,
  type FieldsOf,
  type Html,
} from 'monomer/blocks';
import type { CardContainerEntry, CardEntry } from '../../../codegen/generated/model';
import { buttonHref } from '../controls/entry-button';

/** Whatever a list of cards may hold. */
export type Teasable = CardContainerEntry['cards'][number];

/** A field's value, with the tags that make it click-to-edit. */
export interface Tagged<Value> {
  value: Value;
  edit: EditTags;
}

/** What a card shows of an entry, whatever its content type. */
export interface Teaser {
  title?: Tagged<string>;
  subtitle?: Tagged<string>;
  author?: Tagged<string>;
  /** The entry whose description is shown. */
  described?: Entry & { description?: Html };
  image?: Tagged<Asset>;
  icon?: Tagged<Asset>;
  labels?: Tagged<string>;
  date?: Tagged<string>;
  rating?: Tagged<number>;
  href?: string;
  linkLabel?: Tagged<string>;
  phoneHref?: string;
  phoneLinkLabel?: Tagged<string>;
}

function tagged<Owner extends Entry, Value>(
  entry: Owner,
  field: FieldsOf<Owner>,
  value: Value | undefined,
): Tagged<Value> | undefined {
  return value === undefined ? undefined : { value, edit: editTags(entry, field) };
}

function text<Owner extends Entry>(
  entry: Owner,
  field: FieldsOf<Owner, string>,
): Tagged<string> | undefined {
  const value = fieldValue(entry, field);
  return typeof value === 'string' && value ? tagged(entry, field, value) : undefined;
}

function joined(labels: readonly (string | { name?: string })[]): string | undefined {
  const names = labels.map((label) => (typeof label === 'string' ? label : label.name));
  return names.filter(Boolean).join(' · ') || undefined;
}

/** A media address may be a bare video id, which is no link. */
function externalUrl(typed = ''): string | undefined {
  const url = safeUrl(typed);
  return url && isExternal(url) ? url : undefined;
}

/** What a card leaves empty comes from the entry that it stands for. */
function cardTeaser(card: CardEntry): Teaser {
  const source = card.sourceContent ? toTeaser(card.sourceContent) : {};
  return {
    title: text(card, 'title') ?? source.title,
    subtitle: text(card, 'role') ?? source.subtitle,
    author: text(card, 'author') ?? source.author,
    described: card.description ? card : source.described,
    image: tagged(card, 'images', card.images[0]) ?? source.image,
    icon: tagged(card, 'icon', card.icon),
    labels: tagged(card, 'labels', joined(card.labels)) ?? source.labels,
    date: text(card, 'date') ?? source.date,
    rating: tagged(card, 'rating', card.rating),
    href: buttonHref(card) ?? card.file?.url ?? source.href,
    linkLabel: text(card, 'buttonLabel') ?? source.linkLabel,
    phoneHref: card.mobileButtonLink,
    phoneLinkLabel: text(card, 'mobileButtonText'),
  };
}

export function toTeaser(entry: Teasable): Teaser {
  switch (entry.__typename) {
    case 'Card':
      return cardTeaser(entry);
    case 'Unit':
      return {
        title: text(entry, 'unitName'),
        labels: text(entry, 'country'),
        described: entry,
        image: tagged(entry, 'mobileMapBackground', entry.mobileMapBackground),
        icon: tagged(entry, 'countryFlag', entry.countryFlag),
        href: entry.googleMapsLink ?? entry.wazeLink,
      };
    case 'Product':
      return {
        title: text(entry, 'productName'),
        subtitle: text(entry, 'slogan'),
        labels: tagged(entry, 'businessUnit', joined(entry.businessUnit)),
        described: entry,
        image: tagged(entry, 'productImage', entry.productImage),
        href: entry.page?.sys.href ?? entry.sys.href,
      };
    case 'MediaItem':
      return {
        title: text(entry, 'title'),
        author: text(entry, 'authorName'),
        subtitle: text(entry, 'authorPosition'),
        labels: tagged(entry, 'labels', joined(entry.labels)),
        date: text(entry, 'date'),
        described: entry,
        image: tagged(entry, 'thumbnail', entry.thumbnail),
        href: entry.page?.sys.href ?? entry.externalLink ?? externalUrl(entry.url),
        linkLabel: text(entry, 'buttonText'),
      };
    case 'TextMedia':
      return {
        title: text(entry, 'title'),
        author: text(entry, 'author'),
        labels: tagged(entry, 'labels', joined(entry.labels)),
        date: text(entry, 'date'),
        described: entry,
        image:
          tagged(entry, 'thumbnail', entry.thumbnail) ??
          tagged(entry, 'bannerImage', entry.bannerImage),
        href: entry.page?.sys.href ?? entry.file?.url,
        linkLabel: text(entry, 'buttonText'),
      };
    case 'Document':
      // Its files need a login, so it leads to its product.
      return {
        title: text(entry, 'name'),
        labels: entry.kind === 'other' ? undefined : text(entry, 'kind'),
        date: text(entry, 'revisionDate'),
        href: entry.product && toTeaser(entry.product).href,
      };
  }
}
