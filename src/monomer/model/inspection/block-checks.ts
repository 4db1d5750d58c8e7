import type { Registry } from '../../engine/blocks/registry';
import { surveyBlocks, type BlockSurvey } from '../../engine/inspection/block-flaws';
import type { Content } from '../../engine/inspection/flaws';
import type { SiteConfig } from '../../engine/site-config';
import type { Finding } from './snapshot';

export interface BlockReport extends Pick<BlockSurvey, 'usage'> {
  findings: Finding[];
}

export function checkBlocks(content: Content, config: SiteConfig, registry: Registry): BlockReport {
  const { flaws, usage } = surveyBlocks(content, config, registry);
  const findings = flaws.map(({ entryId, type, variant, standIn, path }): Finding => {
    const outcome = standIn ? `so "${standIn}" stands in for it` : 'so visitors do not see it';
    const message = `No block renders "${variant}" of ${type}, ${outcome} on ${path}.`;
    return { check: 'blocks', level: 'error', entryId, message };
  });
  return { findings, usage };
}
