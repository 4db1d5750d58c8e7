import { renderBlocks } from 'monomer/blocks';
import { registry, sample } from '../../registry';

export default function Page() {
  const entries = [
    sample('componentCta', { headline: 'Born broken' }),
    sample('componentHeroBanner', { headline: 'Still here' }),
  ];
  const context = { registry, locale: 'en-US', failureNotice: 'This block failed.', report() {} };
  return renderBlocks(entries, context).map(({ node }) => node);
}
