import { useEffect, useState, type ReactNode } from 'react';
import { Form } from '../../features/forms/form';
import type { FormTexts } from '../../features/forms/form-texts';
import { FormActions, SubmitButton } from '../../features/forms/parts';
import { requestMessages } from '../../features/requests/messages';
import { ProductField } from '../../features/requests/product-fields';
import { Honeypot, useChosenProduct } from '../../features/requests/request-fields';
import { RequestResult } from '../../features/requests/request-result';
import type { RequestKind, RequestValues } from '../../features/requests/request-rules';
import type { SampleProduct } from '../../features/requests/sample-product';
import { useRequestForm } from '../../features/requests/use-request-form';
import { useSendMessage } from '../../features/requests/use-send-message';
import type { Outcome } from '../../features/session/call-account';
import type { Locale } from '../../messages';
import type { MessageReply } from '../../portal/contracts/contact';
import type { ContactCategory } from '../../portal/contracts/portal-terms';
import { GeneralFields, ReportFields, SampleFields } from './field-sets';
import { messages } from './messages';

const kinds: Partial<Record<ContactCategory, RequestKind>> = {
  Amostras: 'contactSample',
  Denuncias: 'report',
};

interface Props {
  category: ContactCategory;
  locale: Locale;
  entry: FormTexts;
  among?: SampleProduct[];
}

/** One form serves every category, so a change of category loses nothing that was typed. */
export function MessageForm({ category, locale, entry, among }: Props): ReactNode {
  const kind = kinds[category] ?? 'general';
  const { form, bodyOf, startAgain } = useRequestForm(kind, locale);
  const chosen = useChosenProduct();
  const { sendMessage, signInDialog } = useSendMessage(locale);
  const [outcome, setOutcome] = useState<Outcome<MessageReply>>();

  useEffect(() => form.clearErrors(), [form, kind]);

  async function submit(values: RequestValues): Promise<void> {
    const body = await bodyOf(values);
    const answer = await sendMessage({
      ...body,
      Category: category,
      Assunto: body.Assunto || entry.formSubject,
    });
    setOutcome(answer);
    if (answer.ok) startAgain();
  }

  return (
    <>
      <Form {...{ form, locale }} labels={entry.fields} onSubmit={submit}>
        {kind === 'general' && <GeneralFields />}
        {kind === 'report' && <ReportFields />}
        {kind === 'contactSample' && (
          <SampleFields product={<ProductField {...chosen} among={among} />} />
        )}
        <Honeypot />
        <FormActions>
          <SubmitButton>{entry.rightButton ?? requestMessages[locale].send}</SubmitButton>
        </FormActions>
      </Form>
      <RequestResult
        {...{ outcome, locale, entry }}
        isAnonymous={kind === 'report'}
        texts={kind === 'report' ? messages[locale].reported : undefined}
        onClose={() => setOutcome(undefined)}
      />
      {signInDialog}
    </>
  );
}
