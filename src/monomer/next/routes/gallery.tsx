import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { RegisteredVariant, Registry } from '../../engine/blocks/registry';
import { renderSample } from '../../engine/blocks/render-sample';
import { log } from '../../engine/log';
import type { SiteConfig } from '../../engine/site-config';
import { siteTexts } from '../../engine/site-texts';
import { BlockFailure } from '../../ui/block-failure';
import { Gallery } from '../../ui/gallery';
import { unlisted, type SharedRoute } from './route';

/** Every variant with its sample, or one alone, for `blocks/[[...id]]/page.tsx`. */
export function galleryRoute(
  config: SiteConfig,
  registry: Registry,
  locale = config.locales[0].code,
): SharedRoute<{ id?: string[] }> {
  const context = {
    registry,
    locale,
    failureNotice: <BlockFailure texts={siteTexts(locale, config)} />,
    report: log.warn.bind(log),
  };
  const render = (registered: RegisteredVariant, lead?: boolean): ReactNode =>
    renderSample(registered, context, lead);

  return {
    generateStaticParams: () => [
      { id: [] },
      ...registry.variants.map(({ variant }) => ({ id: [variant.id] })),
    ],
    generateMetadata: () => Promise.resolve({ ...unlisted, title: 'Blocks' }),

    async Page({ params }) {
      const id = (await params).id?.join('/');
      return (
        <main>
          {id ? (
            render(registry.byId(id) ?? notFound(), true)
          ) : (
            <Gallery variants={registry.variants} render={render} />
          )}
        </main>
      );
    },
  };
}
