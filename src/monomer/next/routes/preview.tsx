import { notFound } from 'next/navigation';
import type { ComponentType } from 'react';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame } from '../../engine/frame';
import { decodePath } from '../../engine/paths';
import { futureSite } from '../../engine/preview/future-site';
import { loadPreview, type LivePageProps } from '../../engine/preview/load-preview';
import { previewing } from '../../engine/preview/previewed';
import { sitePreviewId } from '../../shared/preview-links';
import { previewAccess } from '../preview/access';
import { sitePreview } from '../preview/site-preview';
import type { Site } from '../site';
import { unlisted, type PageRoute } from './route';

/**
 * A draft, or the whole site as it will be, for `preview/[id]/page.tsx`. `LivePage` is the island
 * around what `livePage` makes.
 */
export function previewRoute<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
  LivePage: ComponentType<LivePageProps<Types['locale'], Content>>,
): PageRoute<{ id: string }> {
  const { locales } = site.parts.config;
  return {
    generateMetadata: () => Promise.resolve({ ...unlisted, title: 'Preview' }),

    async Page({ params, searchParams }) {
      const [{ id }, query] = await Promise.all([params, searchParams]);
      if (decodePath(id) === `/${sitePreviewId}`) return sitePreview(site, frame, query);
      const { editorOrigin, release } = (await previewAccess(id, query.token)) ?? notFound();
      const { code } = locales.find((each) => each.code === query.locale) ?? locales[0];
      const future = release ? futureSite(site.parts, { release }) : undefined;
      const [data, surroundings] = await previewing(
        () => Promise.resolve(future),
        () => Promise.all([loadPreview(site.parts, id, code), site.surroundings(code, frame)]),
      );
      return <LivePage data={data ?? notFound()} {...{ surroundings, editorOrigin }} />;
    },
  };
}
