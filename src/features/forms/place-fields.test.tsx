import { expect, test } from 'vitest';
import { z } from 'zod';
import { renderToBody } from '../../../tests/support/render';
import { Form, useZodForm } from './form';
import { CountryField } from './place-fields';

function CountryForm() {
  const form = useZodForm(z.object({ country: z.string() }), { country: 'Brazil' });
  return (
    <Form form={form} locale="pt-BR" onSubmit={() => Promise.resolve()}>
      <CountryField name="country" />
    </Form>
  );
}

test('the first country reads in the form’s language before the list has loaded', async () => {
  const chosen = (await renderToBody(<CountryForm />)).querySelector('option[selected]');
  expect([chosen?.getAttribute('value'), chosen?.textContent]).toEqual(['Brazil', 'Brasil']);
});
