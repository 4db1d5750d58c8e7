import sharp from 'sharp';
import { expect, test } from './production-site';

const script = `<script>document.documentElement.setAttribute('data-ran', 'yes')</script>`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${script}</svg>`;
const html = `<!doctype html><html>${script}</html>`;

test('the Studio and the backend refuse a file that is not what it is called', async ({ site }) => {
  const editor = await site.as('editor');
  const create = { width: 9, height: 9, channels: 3, background: 'teal' } as const;
  const png = new Uint8Array(await sharp({ create }).png().toBuffer());
  const program = new Uint8Array(Buffer.from('MZ'.padEnd(200, '\0')));
  const upload = async (type: string, body: string | Uint8Array<ArrayBuffer>) => {
    const headers = { ...editor, 'content-type': type };
    return (await site.ask('/api/studio/cma/uploads', { method: 'POST', headers, body })).status;
  };

  expect(await upload('image/png', png)).toBe(201);
  for (const [type, content] of [
    ['image/png', html],
    ['image/jpeg', svg],
    ['image/svg+xml', html],
    ['application/pdf', png],
    ['text/plain', program],
  ] as const) {
    expect(await upload(type, content), type).toBe(415);
    await expect(site.addFile('file', type, content), type).rejects.toThrow('but its content is');
  }
});

test('a script in an uploaded file never runs', async ({ site, page }) => {
  const root = page.locator(':root');
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(root, 'The script would run elsewhere').toHaveAttribute('data-ran');

  const path = await site.addFile('drawing.svg', 'image/svg+xml', svg);
  for (const url of [site.origin + path, site.backendOrigin + path.replace('/assets/0', '')]) {
    await page.goto(url);
    await expect(root).toHaveAttribute('width', '9');
    await expect(root).not.toHaveAttribute('data-ran');
  }

  for (const type of ['text/html', 'application/xhtml+xml', 'text/xml']) {
    const { headers } = await site.ask(await site.addFile('page.pdf', type, html));
    expect(headers.get('content-disposition'), type).toBe('attachment');
    expect(headers.get('content-security-policy'), type).toMatch(/sandbox$/);
  }
});
