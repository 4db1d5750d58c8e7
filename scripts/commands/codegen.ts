import { staleFiles, writeFiles } from '../../codegen/output';
import type { SiteConfig } from '../../src/monomer/engine/site-config';
import { UserError } from '../../src/monomer/shared/user-error';
import { generatedCode } from '../lib/generated-code';
import { loadSiteConfig } from '../lib/project';

/** `site` is for a caller that has changed the config since this process read it. */
export async function codegen({ check }: { check?: boolean }, site?: SiteConfig): Promise<void> {
  const { model, files } = await generatedCode(site ?? (await loadSiteConfig()));
  const changed = check ? await staleFiles(files) : await writeFiles(files);
  if (changed.length === 0) {
    console.log(`The generated code for ${model.contentTypes.length} content types is up to date.`);
  } else if (check) {
    throw new UserError(`Out of date: ${changed.join(', ')}. Run "npx monomer codegen".`);
  } else {
    console.log(`Wrote ${changed.join(', ')}.`);
  }
}
