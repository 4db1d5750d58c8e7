import createDOMPurify, { type DOMPurify, type WindowLike } from 'dompurify';
import { LRUCache } from 'lru-cache';
import { looksLikeMarkup } from './markup';
import type { Html } from './types';

type ResolveUrl = (typed: string) => string | undefined;

/** Makes a text field that may hold HTML safe to show; nothing if no words are left. */
export type Sanitiser = (source: string, resolveUrl: ResolveUrl) => Html | undefined;

const blockTags = ['p', 'div', 'h1', 'ul', 'ol', 'li', 'blockquote', 'h2', 'h3', 'h4'];
const inlineTags = ['a', 'br', 'strong', 'b', 'em', 'i', 'u', 's', 'sub', 'sup', 'code'];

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

function fromMarkup(
  source: string,
  resolveUrl: ResolveUrl,
  purifier: DOMPurify,
  document: Document,
): Html {
  const root = document.createElement('div');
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
    const paragraph = document.createElement('p');
    const isWrapper = element.querySelector(blockTags.join()) !== null;
    if (!isWrapper) paragraph.append(...element.childNodes);
    element.replaceWith(...(isWrapper ? element.childNodes : [paragraph]));
  }
  const html = root.querySelector(blockTags.join()) ? root.innerHTML : `<p>${root.innerHTML}</p>`;
  // Without this, the last word of a paragraph would join the first of the next.
  for (const element of root.querySelectorAll([...blockTags, 'br'].join())) element.after(' ');
  return { html, text: oneLine(root.textContent) };
}

export function createSanitiser(window: WindowLike & { document: Document }): Sanitiser {
  const purifier = createDOMPurify(window);
  return (source, resolveUrl) => {
    const result = looksLikeMarkup(source)
      ? fromMarkup(source, resolveUrl, purifier, window.document)
      : fromPlainText(source);
    return result.text ? result : undefined;
  };
}

const rememberedCharacters = 1_000_000;

/** Parses a text once. One with links is parsed each time, since their targets may move. */
export function remembering(sanitise: Sanitiser): Sanitiser {
  const known = new LRUCache<string, { html?: Html }>({
    maxSize: rememberedCharacters,
    sizeCalculation: (_, source) => source.length + 100,
  });
  return (source, resolveUrl) => {
    const found = known.get(source);
    if (found) return found.html;
    const links: string[] = [];
    const html = sanitise(source, (typed) => {
      links.push(typed);
      return resolveUrl(typed);
    });
    if (links.length === 0) known.set(source, { html });
    return html;
  };
}
