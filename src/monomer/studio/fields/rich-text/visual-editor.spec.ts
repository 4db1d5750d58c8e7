import { link } from '../../../../../tests/support/editor';
import { expect, fieldOf, inputOf, test } from '../../../../../tests/support/forms';

const text = (value: string, ...marks: string[]) => ({
  nodeType: 'text',
  value,
  marks: marks.map((type) => ({ type })),
  data: {},
});
const node = (nodeType: string, content: object[] = [], data = {}) => ({ nodeType, data, content });
const paragraph = (value: string) => node('paragraph', [text(value)]);
const documentOf = (...blocks: object[]) => node('document', blocks);

test('an edit leaves unknown nodes alone, and the store undoes it', async ({ page, openForm }) => {
  const others = [
    node('callout', [paragraph('Careful')], { tone: 'red' }),
    node('paragraph', [text('a', 'glow'), text('b', 'glow')], { align: 'end' }),
  ];
  const body = documentOf(paragraph('One'), ...others);
  const { saved } = await openForm({ body });
  await expect(inputOf(page, 'body')).toContainText('“callout” cannot be edited here');
  await inputOf(page, 'body').getByText('One').click();
  await page.keyboard.type('!');
  await saved('body', documentOf(paragraph('One!'), ...others));

  await page.keyboard.press('Control+z');
  await expect(inputOf(page, 'body').locator('p').first()).toHaveText('One');
  await saved('body', body);
  await page.keyboard.type('?');
  await saved('body', documentOf(paragraph('One?'), ...others));
});

test('headings, marks, links, lists and embeds @full', async ({ page, site, openForm }) => {
  const target = link(await site.editor.draft('specimen', { name: 'Kaolin' }));
  const { saved } = await openForm();
  const body = fieldOf(page, 'body');
  const use = async (name: string) => {
    await body.getByRole('button', { name, exact: true }).click();
  };
  const type = async (words: string) => {
    await expect(inputOf(page, 'body')).toBeFocused();
    await page.keyboard.type(words);
  };
  const pickKaolin = async () => {
    await page.getByRole('searchbox').fill('Kaolin');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Kaolin Specimen/ })
      .click();
  };

  await body.getByLabel('Text style').selectOption('Heading 2');
  await type('Uses\n');
  await use('Link');
  await body.getByLabel('Address').fill('javascript:alert(1)');
  await use('Apply');
  await expect(body.getByRole('alert')).toContainText('Type a path');
  await body.getByLabel('Address').fill('/contato');
  await use('Apply');
  await type(' or ');
  await use('Link');
  await use('Link to an entry');
  await pickKaolin();
  await use('Embed an entry');
  await pickKaolin();
  await expect(body.getByRole('button', { name: 'Open: Kaolin' })).toBeVisible();
  await use('Bulleted list');
  await use('Bold');
  await type('Paint');

  await saved(
    'body',
    documentOf(
      node('heading-2', [text('Uses')]),
      node('paragraph', [
        text(''),
        node('hyperlink', [text('/contato')], { uri: '/contato' }),
        text(' or '),
        node('entry-hyperlink', [text('Kaolin')], { target }),
        text(''),
      ]),
      node('embedded-entry-block', [], { target }),
      node('unordered-list', [node('list-item', [node('paragraph', [text('Paint', 'bold')])])]),
    ),
  );
});

test('a table is added and reshaped', async ({ page, openForm }) => {
  const { saved } = await openForm();
  for (const name of ['Table', 'Delete column']) {
    await fieldOf(page, 'body').getByRole('button', { name, exact: true }).click();
  }
  const row = (cell: string) => node('table-row', [node(cell, [paragraph('')])]);
  const rows = ['table-header-cell', 'table-cell', 'table-cell'].map(row);
  await saved('body', documentOf(node('table', rows)));
});

test('a paste from Word brings only what the field allows @full', async ({ page, openForm }) => {
  const { saved } = await openForm({ description: 'Old\n\nText' });
  await expect(inputOf(page, 'description').locator('p')).toHaveText(['Old', 'Text']);
  const buttons = fieldOf(page, 'brief').getByRole('toolbar').getByRole('button');
  await expect(buttons).toHaveAccessibleName('Bold');

  const html = `<p class=MsoListParagraph style="mso-list:l0 level1 lfo1;color:red"><span
    style="mso-list:Ignore">1.</span><b>Mix</b> <i>well</i><o:p></o:p></p>`;
  for (const id of ['description', 'brief']) {
    await inputOf(page, id).press('Control+a');
    await inputOf(page, id).evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', pasted);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, html);
  }
  await saved('description', '<ol><li><strong>Mix</strong> <em>well</em></li></ol>');
  await saved('brief', documentOf(node('paragraph', [text('Mix', 'bold'), text(' well')])));
});
