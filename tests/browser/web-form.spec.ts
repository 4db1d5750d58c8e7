// The form's island on a bare page, since this site's model has no such form.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { formTexts } from '../../src/monomer/engine/form-texts';
import { newAccount } from '../support/accounts';
import { accountClient } from '../support/customers';
import { Editor, link } from '../support/editor';
import { startFormBackend } from '../support/web-forms';

function bundle(props: object) {
  const contents = `
    import { createRoot } from 'react-dom/client';
    import LiveForm from './src/monomer/ui/forms/live-form';
    createRoot(document.querySelector('main')).render(<LiveForm {...${JSON.stringify(props)}} />);`;
  const stdin = { contents, loader: 'tsx', resolveDir: '.' } as const;
  return build({
    stdin,
    jsx: 'automatic',
    bundle: true,
    write: false,
    metafile: true,
    outdir: 'unwritten',
  });
}

test('a message outlives mistakes, a changed form and a lost reply, and arrives once', async ({
  page,
}) => {
  const backend = await startFormBackend();
  try {
    const editor = new Editor(backend.management);
    const { call, tokenOf } = accountClient(() => `${backend.origin}/api`);
    const field = async (label: string, kind: string) =>
      link(await editor.publish('webFormField', { label, kind, required: true }));
    const asked = [await field('Email', 'Email'), await field('Message', 'Long text')];
    const form = await editor.publish('webForm', { name: 'Contact', questions: asked });
    const { id } = form.sys;
    const { questions } = (await call(`GET /Form/${id}?locale=en`)).json;
    const texts = formTexts.en;
    const built = await bundle({ id, locale: 'en', questions, extras: {}, texts });
    const inputs = Object.keys(built.metafile.inputs);
    expect(inputs.filter((file) => /\/(zod|@chakra-ui)\//.test(file))).toEqual([]);

    let isReplyLost = false;
    await page.route(`${backend.origin}/**`, async (route) => {
      const url = route.request().url();
      if (!url.includes('/api/'))
        return route.fulfill({ contentType: 'text/html', body: '<main>' });
      const response = await route.fetch({ url: url.replace('/api/account/', '/api/') });
      return isReplyLost ? route.abort() : route.fulfill({ response });
    });
    await page.goto(backend.origin);
    await page.addScriptTag({ content: built.outputFiles[0]!.text });
    const [send, alert] = [page.getByRole('button', { name: 'Send' }), page.getByRole('alert')];

    await page.getByLabel('Email').fill('ana@');
    await send.click();
    await expect(alert).toBeFocused();
    await expect(page.getByLabel('Email')).toHaveAccessibleDescription(texts.formEmail);
    expect((await new AxeBuilder({ page }).include('form').analyze()).violations).toEqual([]);
    await alert.getByRole('link', { name: 'Message' }).click();
    await page.keyboard.type('Hello');
    await page.getByLabel('Email').fill('ana@test.example');

    await editor.change(form, { questions: [...asked, await field('I agree', 'Checkbox')] });
    await send.click();
    await expect(alert).toHaveText(texts.formChanged);
    await page.getByLabel('I agree').check();
    isReplyLost = true;
    await send.click();
    await expect(alert).toHaveText(texts.formFailed);
    isReplyLost = false;
    await send.click();
    await expect(page.getByRole('status')).toHaveText(texts.formSent);

    const token = await tokenOf(await newAccount(backend, 'editor'));
    expect((await call('GET /FormMessage', { token })).json.items).toMatchObject([
      { answers: [{ answer: 'ana@test.example' }, { answer: 'Hello' }, { answer: true }] },
    ]);
  } finally {
    await backend.close();
  }
});
