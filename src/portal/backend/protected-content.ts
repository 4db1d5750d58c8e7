// The only code that reads a document's files or a webinar's address.
import { AccountError, contentDisposition } from 'monomer/backend';
import { z } from 'zod';
import type { DocumentFiles } from '../contracts/account-lookups';
import { localeOfLanguage } from '../contracts/account-terms';
import type { PortalHandler } from './services';

const locales = Object.values(localeOfLanguage);
const defaultLocale = localeOfLanguage.pt;
const text = z.string().nullable();

/** `original` is the Portuguese list. A file that is in both came through the fallback. */
const filesQuery = `query ($id: String!, $locale: String!, $defaultLocale: String!) {
  document(id: $id, locale: $locale) {
    name
    filesCollection(limit: 100) { items { sys { id } title fileName size url } }
  }
  original: document(id: $id, locale: $defaultLocale) {
    filesCollection(limit: 100) { items { url } }
  }
}`;

function withFiles<Shape extends z.ZodRawShape>(shape: Shape) {
  const files = z.object({ items: z.array(z.object(shape).nullable()) });
  return z.object({ filesCollection: files.nullable() });
}

const sys = z.object({ id: z.string() });
const filesReply = z.object({
  document: withFiles({ sys, title: text, fileName: text, size: z.number().nullable(), url: text })
    .extend({ name: text })
    .nullable(),
  original: withFiles({ url: text }).nullable(),
});

export const listFiles: PortalHandler<'listFiles'> = async (
  call,
  { cms },
): Promise<DocumentFiles> => {
  const { idioma } = call.query();
  const variables = { id: call.parameter('entryId'), locale: localeOfLanguage[idioma] };
  const { document, original } = await cms.query(
    filesQuery,
    { ...variables, defaultLocale },
    filesReply,
  );
  if (!document) throw new AccountError(404, 'There is no such document.');
  const originals = new Set(original?.filesCollection?.items.map((file) => file?.url));
  const files = (document.filesCollection?.items ?? []).flatMap((file) => {
    if (!file?.url || !cms.holds(file.url)) return [];
    const Language = originals.has(file.url) ? 'pt' : idioma;
    return { Id: file.sys.id, Name: file.title ?? file.fileName ?? '', Size: file.size, Language };
  });
  return { Name: document.name ?? '', Files: files };
};

const assetQuery = `query ($id: String!, $locale: String!, $locales: [String]) {
  asset(id: $id, locale: $locale) {
    url
    fileName
    linkedFrom(allowedLocales: $locales) { documentCollection(limit: 1) { total } }
  }
}`;

const linkedFrom = z.object({ documentCollection: z.object({ total: z.number() }) });
const assetReply = z.object({
  asset: z.object({ url: text, fileName: text, linkedFrom }).nullable(),
});

export function dispositionOf(inline: string | undefined): 'inline' | 'attachment' {
  return inline === undefined || /^(false|0)$/i.test(inline) ? 'attachment' : 'inline';
}

export const download: PortalHandler<'download'> = async (call, { cms }) => {
  const { idioma, inline } = call.query();
  const variables = { id: call.parameter('assetId'), locale: localeOfLanguage[idioma], locales };
  const { asset } = await cms.query(assetQuery, variables, assetReply);
  if (!asset?.url || !cms.holds(asset.url) || asset.linkedFrom.documentCollection.total === 0) {
    throw new AccountError(404, 'No document has this file.');
  }

  const file = await cms.file(asset.url, call.request.headers.get('range'));
  const headers = new Headers({
    'content-disposition': contentDisposition(
      dispositionOf(inline),
      asset.fileName ?? variables.id,
    ),
    'x-content-type-options': 'nosniff',
  });
  for (const [name, value] of file.headers) {
    if (['content-type', 'content-range', 'accept-ranges'].includes(name)) headers.set(name, value);
  }
  return new Response(file.body, { status: file.status, headers });
};

const webinarQuery = `query ($id: String!, $locale: String!) {
  mediaItem(id: $id, locale: $locale) { webinarUrl }
}`;
const webinarReply = z.object({ mediaItem: z.object({ webinarUrl: text }).nullable() });

export const webinar: PortalHandler<'webinar'> = async (call, { cms }) => {
  const locale = localeOfLanguage[call.query().idioma];
  const variables = { id: call.parameter('entryId'), locale };
  const url = (await cms.query(webinarQuery, variables, webinarReply)).mediaItem?.webinarUrl;
  if (!url) throw new AccountError(404, 'There is no such webinar.');
  return { url };
};
