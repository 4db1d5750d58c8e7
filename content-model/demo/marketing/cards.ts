// Short ways to write the cards that several pages have many of.
import { scene, type Scene } from '../media/common';
import { card, type DemoEntry, type Translated } from '../writing';

type Cards = DemoEntry<'card'>[];

export function figures(
  id: string,
  rows: [value: string, title: Translated, description?: Translated][],
): Cards {
  return rows.map(([value, title, description], index) =>
    card(`${id}-${index + 1}`, { value, title, ...(description && { description }) }),
  );
}

export function photos(
  id: string,
  rows: [image: Scene, title: Translated, columns?: number][],
): Cards {
  return rows.map(([name, title, gallerySpaces = 4], index) =>
    card(`${id}-${index + 1}`, { title, gallerySpaces, images: [scene(name)] }),
  );
}
