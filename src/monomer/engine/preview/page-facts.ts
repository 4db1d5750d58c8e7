// Reads the blocks of a rendered page, and not its frame. It measures nothing, so any width will do.
import { assetIdOf } from '../content/assets';
import type { PageFacts } from './page-report';
import { tagged } from './tagged-fields';

type Tag = PageFacts['fields'][number];

const quiet = { milliseconds: 250, atMost: 3000 };

function tagOf(element: Element): Tag | undefined {
  const { contentfulEntryId: entryId, contentfulFieldId: fieldId } =
    element.closest<HTMLElement>(tagged)?.dataset ?? {};
  return entryId && fieldId ? { entryId, fieldId } : undefined;
}

function oneLine(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

/** What a screen reader calls a link. */
function nameOf(link: Element): string {
  const labels = (link.getAttribute('aria-labelledby') ?? '')
    .split(' ')
    .map((id) => link.ownerDocument.getElementById(id)?.textContent);
  const inner = [...link.querySelectorAll('img, [aria-label]')].map(
    (each) => each.getAttribute('aria-label') ?? each.getAttribute('alt'),
  );
  const names = [
    labels.join(' '),
    link.getAttribute('aria-label'),
    [link.textContent, ...inner].join(' '),
    link.getAttribute('title'),
  ];
  return names.map(oneLine).find(Boolean) ?? '';
}

export function pageFacts(page: Document): PageFacts {
  const inBlocks = (selector: string): Element[] =>
    [...page.querySelectorAll(`[data-block] :is(${selector})`)].filter(
      (element) => !element.closest('[data-typed-copy]'),
    );
  const spoken = (selector: string): Element[] =>
    inBlocks(selector).filter((element) => !element.closest('[aria-hidden=true]'));

  return {
    headings: spoken('h1, h2, h3, h4, h5, h6').map((heading) => ({
      level: Number(heading.localName[1]),
      text: oneLine(heading.textContent),
      tag: tagOf(heading),
      isWhole: heading.matches(tagged),
    })),
    pictures: spoken('img[src^="/assets/"]').map((image) => ({
      assetId: assetIdOf(image.getAttribute('src')?.split('?')[0] ?? ''),
      alt: oneLine(image.getAttribute('alt')),
      tag: tagOf(image),
    })),
    links: inBlocks('a[href]').map((link) => ({
      href: link.getAttribute('href') ?? '',
      name: nameOf(link),
      tag: tagOf(link.matches(tagged) ? link : (link.querySelector(tagged) ?? link)),
    })),
    fields: [...page.querySelectorAll(`[data-block]${tagged}, [data-block] ${tagged}`)].flatMap(
      (element) => tagOf(element) ?? [],
    ),
    anchors: [...page.querySelectorAll('[id], a[name]')].map(
      (element) => element.id || (element.getAttribute('name') ?? ''),
    ),
  };
}

/** Resolves once the page has stopped changing, as it does while its islands arrive. */
export function pageAtRest(page: Document): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      changes.disconnect();
      resolve();
    };
    const deadline = Date.now() + quiet.atMost;
    let timer = setTimeout(end, quiet.milliseconds);
    const changes = new MutationObserver(() => {
      if (Date.now() > deadline) return;
      clearTimeout(timer);
      timer = setTimeout(end, quiet.milliseconds);
    });
    changes.observe(page.body, { subtree: true, childList: true });
  });
}
