import { staleFiles } from '../../codegen/output';
import { counted } from '../../src/monomer/shared/counted';
import { messageOf, UserError } from '../../src/monomer/shared/user-error';
import { blockProblems } from '../lib/checks/blocks';
import { lintProblems } from '../lib/checks/lint';
import { typeProblems } from '../lib/checks/types';
import { seedProblems } from '../lib/content/seed-age';
import { generatedCode } from '../lib/generated-code';
import { loadProjectModel, loadSiteConfig, seedFile } from '../lib/project';

/** Runs one check, says how it went, and tells whether it passed. */
async function passes(name: string, check: () => Promise<string[]>): Promise<boolean> {
  const problems = await check().catch((error: unknown) => [messageOf(error)]);
  console.log(`${problems.length === 0 ? 'passed' : 'FAILED'}  ${name}`);
  for (const problem of problems) console.log(`${problem.trimEnd().replace(/^/gm, '    ')}\n`);
  return problems.length === 0;
}

/** Every check runs, so that one run shows all that a change has broken. */
export async function test(): Promise<void> {
  const site = await loadSiteConfig();
  let fresh = {};
  const results = [
    await passes('Generated code', async () => {
      fresh = (await generatedCode(site)).files;
      const stale = await staleFiles(fresh);
      return stale.length > 0
        ? [`Out of date: ${stale.join(', ')}.\nRun "npx monomer codegen".`]
        : [];
    }),
    await passes('The seed', async () => seedProblems(seedFile, await loadProjectModel())),
    await passes('Types', () => typeProblems(fresh)),
    await passes('Lint', lintProblems),
    await passes(
      'Every block in every locale, with its sample and with empty fields',
      blockProblems,
    ),
  ];
  const failed = results.filter((hasPassed) => !hasPassed).length;
  if (failed > 0) throw new UserError(`${counted(failed, 'check')} of ${results.length} failed.`);
}
