// An SVG that is saved and opened runs its scripts, whatever headers it was served with.
import createPurifier from 'dompurify';
import { JSDOM } from 'jsdom';
import { svgBytes } from './drawings';

const svgNamespace = 'http://www.w3.org/2000/svg';
const { window } = new JSDOM('');
const purifier = createPurifier(window);

purifier.addHook('uponSanitizeAttribute', ({ nodeName }, attribute) => {
  const { attrName, attrValue } = attribute;
  // The serialiser declares the namespaces that are used.
  if (/^xmlns(:|$)/.test(attrName)) attribute.keepAttr = false;
  // Drawings reuse their own parts. A part of another document would bring its scripts.
  if (nodeName === 'use' && attrName.endsWith('href') && !attrValue.startsWith('#')) {
    attribute.keepAttr = false;
  }
});

/** Entities can be used many times, so a small file could grow past any memory. */
function growsTooMuch(text: string): boolean {
  const entities = text.match(/<!ENTITY[^"]*"[^"]*"/g) ?? [];
  const longest = entities.reduce((most, { length }) => Math.max(most, length), 0);
  return longest * text.split('&').length > 4 * svgBytes;
}

/** The sanitiser reads HTML, which has no entities and no self-closed tags of other languages. */
function svgPartOf(bytes: Buffer): string {
  const raw = bytes.toString('latin1');
  const charset = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(raw)?.[1] ?? 'utf-8';
  if (growsTooMuch(raw)) return '';
  try {
    const xml = new JSDOM(bytes, { contentType: `image/svg+xml; charset=${charset}` }).window;
    const root = xml.document.documentElement;
    for (const each of root.querySelectorAll('*')) {
      if (each.namespaceURI !== root.namespaceURI) each.remove();
    }
    const text = new xml.XMLSerializer().serializeToString(root);
    return root.prefix ? text.replace(new RegExp(`(</?)${root.prefix}:`, 'g'), '$1') : text;
  } catch {
    return '';
  }
}

/** The drawing with nothing in it that can run. Nothing if the bytes hold no drawing. */
export function sanitisedSvg(bytes: Buffer): Buffer | undefined {
  const fragment = purifier.sanitize(svgPartOf(bytes), {
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use'],
    // Ids such as "title" matter only in an HTML page, and parts are found by them.
    SANITIZE_DOM: false,
    RETURN_DOM_FRAGMENT: true,
  });
  const drawing = [...(fragment?.children ?? [])].find(
    ({ namespaceURI }) => namespaceURI === svgNamespace,
  );
  return drawing && Buffer.from(new window.XMLSerializer().serializeToString(drawing));
}
