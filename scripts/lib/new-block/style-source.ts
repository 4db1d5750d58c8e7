import { kebab } from '../names';
import type { Shape } from './shape';

/** By class. */
const rules = {
  layout:
    '.layout { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--m-space-4); }',
  items: `.items { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: var(--m-space-5); }

    .layout > * + .items { margin-top: var(--m-space-5); }

    .items > li { display: grid; }`,
  item: `.item { display: flex; flex-direction: column; gap: var(--m-space-4); min-width: 0; padding: var(--m-space-6); border: 1px solid var(--m-rule); border-radius: var(--m-radius); background: var(--m-surface); }`,
  points: `.points { max-width: var(--m-measure); }

    .points > li { padding-block: var(--m-space-2); border-top: 1px solid var(--m-rule); }`,
  badge: `.badge { width: fit-content; padding: var(--m-space-1) var(--m-space-3); border-radius: var(--m-radius-round); background: var(--m-action); color: var(--m-on-action); font-size: var(--m-text-xs); font-weight: 600; }`,
  picture: '.picture { max-width: var(--m-measure); border-radius: var(--m-radius); }',
  button: '.button { margin-top: auto; }',
};

function switchesIn({ fields }: Shape): string[] {
  return fields.flatMap(({ shape }) => [
    ...(shape?.fields ?? []).filter(({ kind }) => kind === 'boolean').map(({ id }) => kebab(id)),
    ...(shape ? switchesIn(shape) : []),
  ]);
}

/** The rules of the classes that a view uses. They are layered, so that a utility class wins. */
export function styleSource(view: string, shape: Shape): string {
  const used = Object.entries(rules).filter(([name]) => view.includes(`{styles.${name}}`));
  const marked = [...new Set(switchesIn(shape))].map(
    (name) => `.item[data-${name}='true'] { border-color: var(--m-action); }`,
  );
  return `@layer reset, theme, base, components, utilities;

    @layer components.monomer {
      ${[...used.map(([, rule]) => rule), ...marked].join('\n\n')}
    }`;
}
