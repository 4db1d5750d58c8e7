import type { Page } from '@playwright/test';
import type { EntryProps } from 'contentful-management';
import { refsIn } from '../../src/monomer/studio/data/entities';
import type { Editor } from './editor';
import { expect, test as base } from './studio';

export { expect };

/** The composer's screen, as an editor finds things on it. */
class Composer {
  private entryId = '';

  constructor(
    private readonly page: Page,
    private readonly editor: Editor,
  ) {}

  get outline() {
    return this.page.locator('#pane-outline');
  }

  get fields() {
    return this.page.locator('#pane-fields');
  }

  get preview() {
    return this.page.frameLocator('iframe[title="Live preview"]');
  }

  get rows() {
    return this.outline.locator('ol > li');
  }

  /** A published block that shows its title. */
  banner(title: string | object) {
    return this.editor.publish('heroBanner', { variant: 'default banner', title });
  }

  async open({ sys }: EntryProps) {
    this.entryId = sys.id;
    await this.page.goto(`/studio/entries/${sys.id}`);
    await this.previewReady();
  }

  previewReady() {
    return expect(this.page.locator('#pane-preview [aria-busy=false]')).toBeAttached({
      timeout: 30_000,
    });
  }

  async openBanners(...titles: string[]) {
    const blocks = await Promise.all(titles.map((title) => this.banner(title)));
    await this.open(await this.editor.page(blocks));
    return blocks.map(({ sys }) => sys.id);
  }

  async choose(row: number, action: string) {
    await this.rows
      .nth(row)
      .getByRole('button', { name: /^Actions for/ })
      .click();
    await this.page.getByRole('menuitem', { name: action }).click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Both the outline and the preview show these titles, in this order. */
  async expectBlocks(...titles: string[]) {
    const patterns = titles.map((title) => new RegExp(title));
    await expect(this.rows).toHaveText(patterns);
    await expect(this.preview.locator('[data-block]')).toHaveText(patterns);
  }

  /** The ids of the page's blocks, as the server has them. */
  savedBlocks = async () => {
    const { fields } = await this.editor.management.entry.get({ entryId: this.entryId });
    return refsIn(fields.blocks).map(({ id }) => id);
  };
}

export const test = base.extend<{ composer: Composer }>({
  composer: ({ page, site }, provide) => provide(new Composer(page, site.editor)),
});
