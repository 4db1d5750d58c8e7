import { useEffect, useState, type ReactNode } from 'react';
import type { Registry } from '../../engine/blocks/registry';
import { renderBlocks, type RenderContext } from '../../engine/blocks/render';
import type { SiteModel } from '../../engine/content/model';
import type { FrameProps } from '../../engine/frame';
import { rememberingRenderer } from '../../engine/preview/block-memory';
import type { LivePageProps } from '../../engine/preview/load-preview';
import { siteTexts } from '../../engine/site-texts';
import { BlockFailure } from '../../ui/block-failure';
import { PreviewNotice, UnknownBlockNotice } from '../../ui/preview-notices';
import { useLiveBlocks } from './use-live-blocks';

/** The public page's frame and views, rendered in the browser as an editor types. */
export function livePage<Locale extends string, Content>(
  parts: SiteModel & { registry: Registry },
  { View }: { View: (props: FrameProps<Locale, Content>) => ReactNode },
): (props: LivePageProps<Locale, Content>) => ReactNode {
  return function LivePage({ data, surroundings, editorOrigin }) {
    const { locale } = surroundings;
    const entries = useLiveBlocks(data, parts, editorOrigin);
    useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);

    const [render] = useState(rememberingRenderer);
    const texts = siteTexts(locale, parts.config);
    const context: RenderContext = {
      registry: parts.registry,
      locale,
      results: data.results,
      inBrowser: true,
      failureNotice: <BlockFailure texts={texts} />,
      unknownNotice: (problem) => <UnknownBlockNotice {...problem} texts={texts} />,
      report: ({ err }) => err && console.error(err),
    };
    const blocks = renderBlocks(entries ?? [], context, render);
    return (
      <View {...surroundings} isPreview anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}>
        {entries
          ? blocks.map(({ node }) => node)
          : [<PreviewNotice key="hidden">{texts.hiddenPage}</PreviewNotice>]}
      </View>
    );
  };
}
