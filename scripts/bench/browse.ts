import { Dice } from './generator';
import { read } from './measure';

const visitors = 16;

/** Visitors open pages at random, with pictures and searches. Returns how many they opened. */
export async function browse(origin: string, seconds: number): Promise<number> {
  const sitemap = await read(`${origin}/sitemap.xml`);
  const pages = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url = '']) => url);
  const dice = new Dice(3);
  const end = Date.now() + seconds * 1000;
  let visits = 0;
  const visit = async (): Promise<void> => {
    while (Date.now() < end) {
      const html = await read(String(pages[dice.below(pages.length)]));
      const [, picture] = /src="(\/assets\/[^"]+)"/.exec(html) ?? [];
      if (picture) await read(origin + picture.replaceAll('&amp;', '&'));
      await read(`${origin}/api/search/products?withCounts=true&term=${dice.word()}`);
      await read(`${origin}/api/search/documents?term=${dice.word()}`);
      await read(origin);
      visits++;
    }
  };
  await Promise.all(Array.from({ length: visitors }, visit));
  return visits;
}
