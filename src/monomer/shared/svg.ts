// An SVG that is saved and opened runs its scripts, whatever headers it was served with.
import createPurifier from 'dompurify';
import { JSDOM } from 'jsdom';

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

/** The drawing with nothing in it that can run. Nothing if the bytes hold no drawing. */
export function sanitisedSvg(bytes: Buffer): Buffer | undefined {
  const text = bytes.toString().replace(/<(\/?)svg:/g, '<$1');
  const fragment = purifier.sanitize(text, {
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
