// The backend's memory when a page asks for a 99-megapixel picture in all of its sizes at once.
import sharp from 'sharp';
import { pathOf } from '../../tests/support/editor';
import { withDemoSite } from './demo-site';
import { read } from './measure';
import { peakMegabytes } from './memory';
import { amount, times, type Row } from './report';

const widths = [320, 640, 960, 1280, 1920];

async function withPicture(progressive: boolean): Promise<Row> {
  const create = { width: 11_000, height: 9000, channels: 3, background: 'teal' } as const;
  const bytes = await sharp({ create }).jpeg({ progressive }).toBuffer();
  return withDemoSite(async ({ editor, origin }) => {
    const before = peakMegabytes().backend;
    const asset = await editor.publishAsset(await editor.upload('large.jpg', 'image/jpeg', bytes));
    await Promise.all(widths.map((width) => read(`${origin}${pathOf(asset)}?w=${width}&fm=webp`)));
    const peak = peakMegabytes().backend;
    const measure = `Peak memory of the backend for a 99-megapixel${progressive ? ' progressive' : ''} JPEG`;
    return { ...amount(measure, peak, 'MB', 500), ratio: times(peak, before, 'before') };
  });
}

export async function measure(): Promise<Row[]> {
  return [await withPicture(false), await withPicture(true)];
}
