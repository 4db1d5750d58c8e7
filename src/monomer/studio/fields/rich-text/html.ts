// Text fields that hold HTML. They open as the site would show them.
import { DOMParser, DOMSerializer, Fragment, type Node, type Schema } from '@tiptap/pm/model';
import { createSanitiser } from '../../../engine/content/sanitise';
import { safeUrl } from '../../../engine/links';
import { textOf, unlessEmpty } from '../values';
import type { Allowed } from './allowed';
import { markNames } from './nodes';
import { isBlank } from './to-document';

/** What the site's sanitiser keeps. */
export const allowedInHtml: Allowed = {
  nodes: [
    'heading-2',
    'heading-3',
    'heading-4',
    'unordered-list',
    'ordered-list',
    'blockquote',
    'hyperlink',
  ],
  marks: [...markNames.keys()],
  keepsUnknown: false,
};

export function fromHtml(value: unknown, schema: Schema): Node {
  const root = document.createElement('div');
  root.innerHTML = createSanitiser(window)(textOf(value), safeUrl)?.html ?? '';
  return DOMParser.fromSchema(schema).parse(root);
}

export function toHtml(doc: Node): string | undefined {
  const root = document.createElement('div');
  const blocks = Fragment.from(doc.children.filter((block) => !isBlank(block)));
  root.append(DOMSerializer.fromSchema(doc.type.schema).serializeFragment(blocks));
  for (const paragraph of root.querySelectorAll('li > p:only-child')) {
    paragraph.replaceWith(...paragraph.childNodes);
  }
  for (const element of root.querySelectorAll('*')) {
    const unwanted = element.getAttributeNames().filter((name) => name !== 'href');
    for (const name of unwanted) element.removeAttribute(name);
  }
  return unlessEmpty(root.innerHTML);
}
