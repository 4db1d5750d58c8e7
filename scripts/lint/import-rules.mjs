// Holds the architecture: imports go one way, and a site knows Monomer by its exports alone.
import path from 'node:path';
import { testTools } from '../lib/install.mjs';

const site = ['portal/contracts', 'messages', 'site.config', 'generated'];
const lower = ['monomer/engine', 'monomer/shared'];

/** @type {Record<string, string[]>} What each layer may import by path, besides itself. */
const allowed = {
  app: ['shell', 'blocks', 'features', 'site', 'studio', ...site],
  instrumentation: ['site'],
  site: ['blocks', ...site],
  'site.server': ['portal/backend', 'features', 'content-model', ...site],
  'site.config': ['features'],
  'content-model': ['portal/backend', 'blocks', 'features', ...site],
  migrations: [],
  shell: ['features', ...site],
  blocks: ['features', ...site],
  features: site,
  'portal/backend': site,
  'portal/contracts': ['messages', 'generated'],
  messages: ['generated'],
  'monomer/exports': ['studio', 'next', 'model', 'backend', 'ui']
    .map((name) => `monomer/${name}`)
    .concat(lower),
  'monomer/studio': lower,
  'monomer/agents': ['monomer/studio', ...lower],
  'monomer/next': ['monomer/agents', 'monomer/ui', ...lower],
  'monomer/model': lower,
  'monomer/backend': lower,
  'monomer/ui': lower,
  'monomer/engine': ['monomer/shared'],
  'monomer/shared': [],
};

const tooling = /^(scripts\/(?!bench|drill|lint)|codegen\/[^/]+$)/;
/** The Studio is an application in Next's router, and uses what Next documents for that. */
const mayUseNext = ['monomer/next', 'monomer/studio'];

/** @param {string} file */
function placeOf(file) {
  const relative = path.relative('.', file).replaceAll(path.sep, '/');
  if (tooling.test(relative)) return { layer: 'tooling' };
  const [top = '', ...rest] = relative.replace(/\.[tj]sx?$/, '').split('/');
  if (top === 'codegen') return { layer: rest[0] ?? top };
  if (top !== 'src') return { layer: top };
  const layer = rest.splice(0, rest[0] === 'monomer' || rest[0] === 'portal' ? 2 : 1).join('/');
  return { layer, family: rest[0], isInFamily: rest.length > 1 };
}

/** @param {string} importer @param {string} specifier @returns {string | undefined} */
function violation(importer, specifier) {
  if (/\.(test|spec)\.tsx?$/.test(importer)) return undefined;
  const from = placeOf(importer);
  if (!specifier.startsWith('.')) {
    const isTool = testTools.some((name) => `${specifier}/`.startsWith(`${name}/`));
    if (isTool && (from.layer in allowed || from.layer === 'tooling'))
      return '"npm start" does not install the tools of the tests.';
    const isNext = /^next(\/|$)/.test(specifier);
    if (specifier.startsWith('next/dist/') && from.layer !== 'monomer/next')
      return "Next's internals belong in monomer/next.";
    return isNext && from.layer.startsWith('monomer/') && !mayUseNext.includes(from.layer)
      ? `${from.layer} may not import Next.`
      : undefined;
  }

  const to = placeOf(path.resolve(path.dirname(importer), specifier));
  const isInner = to.layer.startsWith('monomer/') || to.layer === 'tooling';
  if (from.layer === 'tooling') return isInner ? undefined : 'Monomer may not import the site.';
  const layers = allowed[from.layer];
  if (!layers) return undefined;
  if (isInner && !from.layer.startsWith('monomer/'))
    return "A site imports Monomer by its exports, such as 'monomer/blocks'.";
  if (from.layer !== to.layer) {
    return layers.includes(to.layer) ? undefined : `${from.layer} may not import ${to.layer}.`;
  }
  const isShared = !to.isInFamily && /^(kit|sample-\w+)$/.test(to.family ?? '');
  if (from.layer === 'blocks' && from.isInFamily && from.family !== to.family && !isShared) {
    return 'A block may not import another block. Move what they share to features.';
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importRules = {
  create(context) {
    /** @param {{ source?: import('estree').Expression | null }} node */
    function check({ source }) {
      if (source?.type !== 'Literal') return;
      const message = violation(context.filename, String(source.value));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
