import { useEffect, useState, type ReactNode } from 'react';
import { model } from '../../../../codegen/generated/model';
import { registry } from '../../../blocks/registry';
import { renderBlocks, type RenderContext } from '../../../exports/blocks';
import { rememberingRenderer, useLiveBlocks, type PreviewData } from '../../../exports/preview';
import { HiddenPageNotice, UnknownBlockNotice } from '../../../features/preview/notices';
import { Shell, type FrameProps } from '../../../shell/shell';
import config from '../../../site.config';
import { BlockFailure } from '../../../ui/block-failure';

interface Props {
  data: PreviewData;
  frame: FrameProps;
  editorOrigin?: string;
}

/** The public page's shell and views, rendered in the browser. */
export default function LivePage({ data, frame, editorOrigin }: Props): ReactNode {
  const { locale } = frame;
  const entries = useLiveBlocks(data, { config, model, registry }, editorOrigin);
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);

  const [render] = useState(rememberingRenderer);
  const context: RenderContext = {
    registry,
    locale,
    results: data.results,
    inBrowser: true,
    failureNotice: <BlockFailure locale={locale} />,
    unknownNotice: (problem) => <UnknownBlockNotice {...problem} locale={locale} />,
    report: ({ err }) => err && console.error(err),
  };
  const blocks = renderBlocks(entries ?? [], context, render);
  return (
    <Shell {...frame} hideConsent anchors={blocks.flatMap(({ anchors }) => anchors ?? [])}>
      {entries
        ? blocks.map(({ node }) => node)
        : [<HiddenPageNotice key="hidden" locale={locale} />]}
    </Shell>
  );
}
