import type { Metadata } from 'next';
import { z } from 'zod';
import { textAt, valuesAt } from '../engine/content/field-paths';
import { croppedAddress, fallbackImage } from '../engine/images';
import { alternatesOf } from '../engine/page/alternates';
import type { ShownPage } from '../engine/page/further-pages';
import { addressedTypes, type SiteConfig } from '../engine/site-config';
import { pageName, siteTexts } from '../engine/site-texts';
import { focalPoint } from '../shared/focal-point';

/** A picture that link previews can show: a real one, large enough, and not a vector. */
const sharedImage = z.object({
  url: z.string().refine((url) => url !== fallbackImage.url),
  contentType: z.string().regex(/^image\/(?!svg)/),
  width: z.number().min(200),
  description: z.string().optional(),
  focus: focalPoint.optional(),
});

function firstImage(
  value: unknown,
  seen = new Set<unknown>(),
): z.infer<typeof sharedImage> | undefined {
  if (typeof value !== 'object' || value === null || seen.has(value)) return undefined;
  seen.add(value);
  if ('url' in value && 'contentType' in value) return sharedImage.safeParse(value).data;
  for (const child of Object.values(value)) {
    const image = firstImage(child, seen);
    if (image) return image;
  }
  return undefined;
}

export interface PageMetadata extends Metadata {
  title: string;
  description?: string;
  openGraph: {
    type: 'website';
    siteName: string;
    title: string;
    description?: string;
    url?: string;
    locale: string;
    alternateLocale: string[];
    images?: { url: string; width: number; height: number; alt?: string };
  };
}

/** The preview runs it in the browser too, to show editors the search result and the social card. */
export function pageMetadata(
  {
    entry,
    blocks,
    route,
    locale,
    pageNumber,
  }: Omit<ShownPage, 'results' | 'fetched' | 'pageCount'>,
  config: SiteConfig,
  origin: string,
): PageMetadata {
  const fields = addressedTypes(config)[route.contentType];
  const name = textAt(entry, fields?.title) ?? config.name;
  const title =
    pageNumber > 1 ? `${name} – ${pageName(pageNumber, siteTexts(locale, config))}` : name;
  const description = textAt(entry, fields?.description);
  const image = firstImage([valuesAt(entry, fields?.image), blocks]);
  const languages = alternatesOf(route, config, origin);
  const underscored = (code: string): string => code.replace('-', '_');

  return {
    title,
    description,
    alternates: { canonical: languages[locale], languages },
    openGraph: {
      type: 'website',
      siteName: config.name,
      title,
      description,
      url: languages[locale],
      locale: underscored(locale),
      alternateLocale: [...route.paths.keys()].filter((code) => code !== locale).map(underscored),
      images: image && {
        url: origin + croppedAddress(image, 1200, 630),
        width: 1200,
        height: 630,
        alt: image.description,
      },
    },
  };
}
