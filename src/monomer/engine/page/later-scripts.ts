// A cached page is whole in its HTML, so its script files wait until the first screen is painted.

const held = 'data-later';
/** However slow the picture, the page's controls come to life. */
const mostMilliseconds = 3000;

/** Goes into a page, and lets its scripts load: after the paint, or at the first touch or key. */
export const releaseScripts = `{
  const release = () => {
    for (const tag of document.querySelectorAll('[${held}]')) {
      tag[tag.rel ? 'href' : 'src'] = tag.getAttribute('${held}');
      tag.removeAttribute('${held}');
    }
  };
  addEventListener('DOMContentLoaded', async () => {
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, release, { once: true });
    setTimeout(release, ${mostMilliseconds} - performance.now());
    const painted = new Promise((done) => new PerformanceObserver(done).observe({ type: 'paint', buffered: true }));
    const picture = document.querySelector('img[fetchpriority=high]');
    await Promise.allSettled([painted, document.fonts.ready, picture?.decode()]);
    requestAnimationFrame(() => setTimeout(release));
  });
}`;

const scriptTags = /<script src="\/_next\/[^"]+"[^>]* async="">|<link [^>]*as="script"[^>]*>/g;

/** Leaves a page as it is if nothing in it would release them. */
export function holdScripts(html: string): string {
  if (!html.includes(releaseScripts)) return html;
  return html.replace(scriptTags, (tag) => tag.replace(/ (src|href)=(?="\/_next\/)/, ` ${held}=`));
}
