// The schema drops what it does not know. What Word also needs is its lists made into lists.

const fromWord = /urn:schemas-microsoft-com:office|class=["']?Mso|mso-[a-z]/i;
/** Numbers, letters and Roman numerals, as against a bullet, which may be a bare "o". */
const numberedMarker = /^\(?(\d[\d.]*|[a-z]+[.)])/i;

function listLevelOf(element: Element): number | undefined {
  const level = /mso-list:\s*l\d+\s+level(\d)/i.exec(element.getAttribute('style') ?? '')?.[1];
  return level ? Number(level) : undefined;
}

/** Removes the bullet or number that Word writes out as text, and gives it. */
function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('[style]')].find((element) =>
    /mso-list:\s*ignore/i.test(element.getAttribute('style') ?? ''),
  );
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

/** Word writes each item as a paragraph that states its level. */
function rebuildLists(body: HTMLElement): void {
  let open: { level: number; list: Element }[] = [];
  for (const paragraph of body.querySelectorAll('p')) {
    const level = listLevelOf(paragraph);
    if (!level) continue;
    const tag = numberedMarker.test(takeMarker(paragraph)) ? 'ol' : 'ul';
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter(
      (each) => each.level < level || (each.level === level && each.list.matches(tag)),
    );

    let list = open.find((each) => each.level === level)?.list;
    if (!list) {
      list = body.ownerDocument.createElement(tag);
      const parentItem = open.at(-1)?.list.lastElementChild;
      if (parentItem) parentItem.append(list);
      else paragraph.before(list);
      open.push({ level, list });
    }
    list.appendChild(body.ownerDocument.createElement('li')).append(paragraph);
  }
}

/** Any other HTML is left as it is. */
export function cleanWordHtml(html: string): string {
  if (!fromWord.test(html) || html.includes('data-pm-slice')) return html;
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const heading of body.querySelectorAll('h1, h2, h3, h4, h5, h6')) takeMarker(heading);
  rebuildLists(body);
  for (const element of body.querySelectorAll('style, xml, img')) element.remove();
  for (const paragraph of body.querySelectorAll('p')) {
    if (!paragraph.textContent.trim()) paragraph.remove();
  }
  for (const element of body.querySelectorAll('*')) {
    for (const name of ['style', 'class', 'lang', 'align']) element.removeAttribute(name);
  }
  return body.innerHTML.replace(/<!--.*?-->|<\/?o:p>/gs, '');
}
