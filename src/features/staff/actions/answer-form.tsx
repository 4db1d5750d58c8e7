'use client';

import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import { messageAnswer } from '../../../portal/contracts/office';
import { TextAreaField } from '../../forms/fields';
import { Form, useZodForm } from '../../forms/form';
import { FormActions, SubmitButton } from '../../forms/parts';
import { actionMessages } from './messages';
import { useAction } from './use-action';

export function AnswerForm(props: { id: string; email: string; locale: Locale }): ReactNode {
  const { id, email, locale } = props;
  const texts = actionMessages[locale];
  const form = useZodForm(messageAnswer, { Text: '' });
  const { run, notice } = useAction(locale);

  async function answer(body: { Text: string }): Promise<void> {
    const outcome = await run('POST /Staff/Message/{id}/Answer', { parameters: { id }, body });
    if (outcome?.ok) form.reset();
  }

  return (
    <>
      <p className={lookClass('note')}>{texts.answerHint(email)}</p>
      <Form form={form} locale={locale} onSubmit={answer}>
        <TextAreaField name="Text" label={texts.answer} rows={6} />
        <FormActions>
          <SubmitButton>{texts.sendAnswer}</SubmitButton>
        </FormActions>
      </Form>
      {notice}
    </>
  );
}
