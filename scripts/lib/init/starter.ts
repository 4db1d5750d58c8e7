// The project that `init` makes with no export: a small company's site.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import type { SiteConfig } from '../../../src/monomer/engine/site-config';
import { spoken } from '../names';
import { seedFile } from '../project';
import { partPath } from './dependency';
import { formBlock, formsMigration } from './forms';
import { modelMigration } from './model-migration';
import type { ProjectPlan } from './plan';
import { published, spaceWith } from './seed-entries';
import { menuItemType, menusOf, redirectType, settingsType } from './site-model';
import { hasCopy, said, starterEntries } from './starter-content';

const pictures = ['arches', 'steps', 'circles'] as const;
/** An export keeps a file under the name of its host. This one is never asked. */
const host = 'files.invalid';

function assetOf(id: (typeof pictures)[number], config: SiteConfig): object {
  const [{ code }] = config.locales;
  const file = { url: `//${host}/${id}.png`, fileName: `${id}.png`, contentType: 'image/png' };
  return {
    sys: { id, type: 'Asset', ...published },
    fields: {
      title: { [code]: spoken(id) },
      description: said(id, config),
      file: { [code]: file },
    },
  };
}

/** Link previews show no drawing, so these become pictures. */
async function writeAssets(): Promise<void> {
  const folder = path.join(path.dirname(seedFile), host);
  await mkdir(folder, { recursive: true });
  for (const id of pictures) {
    const drawing = partPath(`starter-pictures/${id}.svg`);
    await sharp(drawing)
      .png()
      .toFile(path.join(folder, `${id}.png`));
  }
}

export async function planStarter(
  name: string,
  locales: SiteConfig['locales'],
): Promise<ProjectPlan> {
  const config: SiteConfig = {
    name,
    locales,
    routes: {
      page: {
        slugField: 'slug',
        homeSlug: 'home',
        blockFields: ['blocks'],
        title: ['title'],
        description: ['seoDescription'],
        image: ['seoImage'],
      },
    },
    reservedSlugs: ['search'],
    frameTypes: ['siteSettings'],
    menus: menusOf('siteSettings', 'menuItem'),
    redirectType: 'redirect',
    urlFields: ['menuItem.url'],
  };
  const [standard] = locales;
  const stored = locales.map(({ code, name: label }) => ({
    code,
    name: label,
    default: code === standard.code,
    optional: code !== standard.code,
    fallbackCode: code === standard.code ? null : standard.code,
  }));
  const types = [
    menuItemType('menuItem', ['page']),
    settingsType('siteSettings', 'menuItem'),
    redirectType('redirect'),
  ];
  const notes = locales
    .filter(({ code }) => !hasCopy(code))
    .map(
      ({ code }) =>
        `The first pages are not translated into ${code}. "npx monomer doctor" lists what is missing.`,
    );
  return {
    config,
    parts: { starter: '.', ...formBlock },
    sources: {
      'migrations/0002-menus-and-redirects.ts': await modelMigration(
        spaceWith(types, stored),
        (line) => void notes.push(line),
      ),
      'migrations/0003-forms.ts': await formsMigration(),
    },
    seed: {
      locales: stored,
      entries: starterEntries(config),
      assets: pictures.map((id) => assetOf(id, config)),
    },
    writeAssets,
    notes,
  };
}
