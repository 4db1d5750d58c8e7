// Writes a new project into the working directory.
import { cp, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { formatted, writeFiles } from '../../../codegen/output';
import type { ContentType } from '../../../src/monomer/shared/content-type';
import { generatedCode } from '../generated-code';
import { kebab } from '../names';
import { seedFile } from '../project';
import { packageFiles, packageRoot, partPath, settleLockfile } from './dependency';
import type { ProjectPlan } from './plan';
import { published } from './seed-entries';

/** npm leaves such files out of a package, or would take them for Monomer's own. */
const settings = {
  '.prettierrc.json': '{\n  "singleQuote": true,\n  "printWidth": 100\n}\n',
  '.gitignore': 'node_modules/\n.next/\n.data/\n.env*\nnext-env.d.ts\n*.tsbuildinfo\n',
};

const lintConfig = `import reactHooks from 'eslint-plugin-react-hooks';
  import { defineConfig, globalIgnores } from 'eslint/config';
  import typescript from 'typescript-eslint';

  export default defineConfig(
    globalIgnores(['.next/', '.data/', 'codegen/generated/', 'next-env.d.ts']),
    typescript.configs.recommended,
    reactHooks.configs.flat.recommended,
  );`;

/** The seed as a whole export, whose types are those that the migrations leave. */
async function seedOf({ seed }: ProjectPlan, types: readonly ContentType[]): Promise<string> {
  const migration = path.parse((await readdir('migrations')).sort().at(-1) ?? '').name;
  const contentTypes = types.map((type) => ({
    ...type,
    sys: { ...type.sys, type: 'ContentType', ...published },
  }));
  return `${JSON.stringify({ ...seed, contentTypes, migration }, null, 2)}\n`;
}

export async function fill(plan: ProjectPlan, folderName: string): Promise<void> {
  const { config, parts, sources } = plan;
  await cp(path.join(packageRoot, 'template'), '.', { recursive: true });
  for (const [part, place] of Object.entries(parts))
    await cp(partPath(part), place, { recursive: true });
  await writeFiles({
    ...settings,
    ...(await packageFiles(process.cwd(), kebab(folderName) || 'site')),
    'README.md': (await readFile('README.md', 'utf8')).replace('# Site', () => `# ${config.name}`),
    ...(await formatted({
      'eslint.config.mjs': lintConfig,
      'src/site.config.ts': `import type { SiteConfig } from 'monomer/config';

        export default ${JSON.stringify(config)} as const satisfies SiteConfig;`,
      ...sources,
    })),
  });
  const [{ model, files }] = await Promise.all([generatedCode(config), plan.writeAssets()]);
  await writeFiles({ ...files, [seedFile]: await seedOf(plan, model.contentTypes) });
  await settleLockfile(process.cwd());
}
