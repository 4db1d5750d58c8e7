import { renderBlocks, type RenderContext } from 'monomer/blocks';
import { rememberingRenderer, useLiveBlocks, type PreviewData } from 'monomer/preview';
import { Section } from 'monomer/ui';
import { useState, type ReactNode } from 'react';
import { model } from '../../../../codegen/generated/model';
import { registry } from '../../../blocks/registry';
import { failureNotice, Frame, type FrameProps } from '../../../frame';
import config from '../../../site.config';

interface Props {
  data: PreviewData;
  frame: FrameProps;
  editorOrigin?: string;
}

/** The public page's own views, rendered in the browser. */
export default function LivePage({ data, frame, editorOrigin }: Props): ReactNode {
  const entries = useLiveBlocks(data, { config, model, registry }, editorOrigin);
  const [render] = useState(rememberingRenderer);
  const context: RenderContext = {
    registry,
    locale: data.locale,
    results: data.results,
    inBrowser: true,
    failureNotice,
    unknownNotice: ({ contentType, variant }) => (
      <Section>{`No block renders "${variant}" of ${contentType}.`}</Section>
    ),
    report: ({ err }) => err && console.error(err),
  };
  return (
    <Frame {...frame}>{renderBlocks(entries ?? [], context, render).map(({ node }) => node)}</Frame>
  );
}
