// The longest that a reader and an editor wait while the store is busy, at 15,000 entries.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withDemoSite, type DemoSite } from './demo-site';
import { generateCatalogue } from './generator';
import { timed } from './measure';
import { rounded, type Row } from './report';

const limits = { read: 100, save: 1000 };

async function during(
  { editor }: DemoSite,
  name: string,
  task: () => Promise<unknown>,
): Promise<Row> {
  const { entry } = editor.management;
  let draft = await editor.draft('card', { title: name });
  const address = { entryId: draft.sys.id };
  let isOver = false;
  async function longest(probe: () => Promise<unknown>, pause: number): Promise<number> {
    let most = 0;
    for (; !isOver; await sleep(pause)) most = Math.max(most, await timed(probe));
    return most;
  }
  const [took, read, save] = await Promise.all([
    timed(task).finally(() => (isOver = true)),
    longest(() => entry.get(address), 20),
    longest(async () => (draft = await entry.update(address, draft)), 200),
  ]);
  return {
    measure: `Longest read and save during ${name}`,
    result: `${rounded(read)} ms and ${rounded(save)} ms`,
    ratio: `of its ${rounded(took / 1000)} s`,
    target: {
      text: `${limits.read} ms and ${rounded(limits.save)} ms`,
      isMet: read <= limits.read && save <= limits.save,
    },
  };
}

export function measure(scale: number): Promise<Row[]> {
  return withDemoSite(async (site) => {
    const size = { products: Math.round(3600 * scale), documents: Math.round(10_000 * scale) };
    const catalogue = generateCatalogue(size);
    const { environment, contentType } = site.editor.management;
    const copy = { environmentId: 'copy' };
    const backup = path.join(tmpdir(), `${crypto.randomUUID()}.tar.gz`);
    async function dropField(): Promise<void> {
      const address = { ...copy, contentTypeId: 'document' };
      for (const step of ['omitted', 'deleted']) {
        const type = await contentType.get(address);
        const fields = type.fields.map((each) =>
          each.id === 'kind' ? { ...each, [step]: true } : each,
        );
        await contentType.publish(address, await contentType.update(address, { ...type, fields }));
      }
    }
    const rows = [
      await during(site, 'an import', () => site.importContent(catalogue)),
      await during(site, 'a reindex', () => site.run('reindex')),
      await during(site, 'a backup', () => site.run('backup', backup)),
      await during(site, 'a clone', () => environment.createWithId(copy, { name: 'copy' })),
      await during(site, 'a migration that drops a field', dropField),
      await during(site, 'the deletion of a clone', () => environment.delete(copy)),
    ];
    rmSync(backup);
    return rows;
  });
}
