// Holds the architecture: imports go one way, and a block never imports another block.
import path from 'node:path';

const base = ['exports', 'engine', 'ui', 'i18n', 'contracts', 'generated', 'site.config'];

/** @type {Record<string, string[]>} What each layer may import, besides itself. */
const allowed = {
  app: ['studio', 'shell', 'blocks', 'features', 'site', ...base],
  site: ['blocks', ...base],
  exports: ['studio', 'ui', 'engine'],
  studio: ['engine', 'contracts'],
  server: ['engine', 'contracts'],
  shell: ['features', ...base],
  blocks: ['features', ...base],
  features: base,
  ui: ['engine', 'i18n'],
  i18n: ['generated'],
  engine: ['contracts'],
  backend: ['contracts'],
  contracts: [],
};

/** @param {string} file */
function placeOf(file) {
  const [top, layer = '', family, rest] = path.relative('.', file).split(path.sep);
  if (top === 'codegen' && layer === 'generated') return { layer };
  if (top !== 'src') return { layer: top ?? '' };
  return { layer: layer.replace(/\.tsx?$/, ''), family, isInFamily: rest !== undefined };
}

/** @param {string} importer @param {string} imported @returns {string | undefined} */
function violation(importer, imported) {
  const from = placeOf(importer);
  const to = placeOf(imported);
  const layers = allowed[from.layer];
  if (!layers || /\.(test|spec)\.tsx?$/.test(importer)) return undefined;
  if (from.layer !== to.layer) {
    return layers.includes(to.layer) ? undefined : `${from.layer} may not import ${to.layer}.`;
  }
  const isShared = !to.isInFamily && /^(kit|sample-\w+)$/.test(to.family ?? '');
  if (from.layer === 'blocks' && from.isInFamily && from.family !== to.family && !isShared) {
    return 'A block may not import another block. Move what they share to ui or features.';
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importRules = {
  create(context) {
    /** @param {{ source?: import('estree').Expression | null }} node */
    function check({ source }) {
      if (source?.type !== 'Literal' || !String(source.value).startsWith('.')) return;
      const imported = path.resolve(path.dirname(context.filename), String(source.value));
      const message = violation(context.filename, imported);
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
