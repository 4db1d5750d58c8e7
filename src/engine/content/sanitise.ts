import createDOMPurify from 'dompurify';
import { JSDOM } from 'jsdom';
import type { Html } from './types';

const { window } = new JSDOM('');
const purifier = createDOMPurify(window);

const blockTags = ['p', 'div', 'h1', 'ul', 'ol', 'li', 'blockquote', 'h2', 'h3', 'h4'];
const inlineTags = ['a', 'br', 'strong', 'b', 'em', 'i', 'u', 's', 'sub', 'sup', 'code'];
const looksLikeMarkup = /<[a-z!/]|&#?\w+;/i;

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function fromPlainText(source: string): Html {
  const paragraphs = source.trim().split(/\s*\n\s*\n\s*/);
  const html = paragraphs.map((text) => `<p>${escapeText(text).replace(/\r?\n/g, '<br>')}</p>`);
  return { html: html.join(''), text: oneLine(source) };
}

function fromMarkup(source: string, resolveUrl: (typed: string) => string | undefined): Html {
  const root = window.document.createElement('div');
  root.append(
    purifier.sanitize(source, {
      ALLOWED_TAGS: [...blockTags, ...inlineTags],
      ALLOWED_ATTR: ['href'],
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? '',
  );
  for (const link of root.querySelectorAll('a')) {
    const href = resolveUrl(link.getAttribute('href') ?? '');
    if (href) link.setAttribute('href', href);
    else link.replaceWith(...link.childNodes);
  }
  // Pasted text often has these. As paragraphs they keep their line, and the page its one h1.
  for (const element of root.querySelectorAll('div, h1')) {
    const paragraph = window.document.createElement('p');
    const isWrapper = element.querySelector(blockTags.join()) !== null;
    if (!isWrapper) paragraph.append(...element.childNodes);
    element.replaceWith(...(isWrapper ? element.childNodes : [paragraph]));
  }
  const html = root.querySelector(blockTags.join()) ? root.innerHTML : `<p>${root.innerHTML}</p>`;
  // Without this, the last word of a paragraph would join the first of the next.
  for (const element of root.querySelectorAll([...blockTags, 'br'].join())) element.after(' ');
  return { html, text: oneLine(root.textContent) };
}

/** A text field that may hold HTML, made safe to show; nothing if no words are left. */
export function sanitise(
  source: string,
  resolveUrl: (typed: string) => string | undefined,
): Html | undefined {
  const result = looksLikeMarkup.test(source)
    ? fromMarkup(source, resolveUrl)
    : fromPlainText(source);
  return result.text ? result : undefined;
}
