import type { SiteFrame } from 'monomer/blocks';
import type { Types } from '../../codegen/generated/model';
import { emptyShell, loadShell, type ShellContent } from './load-shell';
import { Shell } from './shell';

export const frame: SiteFrame<Types, ShellContent> = {
  load: loadShell,
  View: ({ content = emptyShell, isPreview, ...props }) => (
    <Shell {...props} {...content} hideConsent={isPreview} />
  ),
};
