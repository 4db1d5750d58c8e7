import { use, useState, type ReactNode } from 'react';
import { AddressFields } from '../../features/forms/address-fields';
import { CnpjField, TextAreaField } from '../../features/forms/fields';
import { PhoneField } from '../../features/forms/phone-field';
import { CountryField } from '../../features/forms/place-fields';
import { Wizard, type Step } from '../../features/forms/wizard';
import { requestMessages } from '../../features/requests/messages';
import { RequestContext } from '../../features/requests/request-context';
import * as fields from '../../features/requests/request-fields';
import { RequestResult } from '../../features/requests/request-result';
import {
  addressFields,
  requestBody,
  type RequestValues,
} from '../../features/requests/request-values';
import { useRequestForm } from '../../features/requests/use-request-form';
import { useSendMessage } from '../../features/requests/use-send-message';
import type { Outcome } from '../../features/session/call-account';
import type { MessageReply } from '../../portal/contracts/contact';
import type { RequestProps } from './request-props';

const subjectLimit = 200;

type Props = RequestProps & { headingTag: 'h2' | 'h3' };

export default function RequestSteps(props: Props): ReactNode {
  const { wish, locale, entry, among, headingTag } = props;
  const texts = requestMessages[locale];
  const { subject, setOpen } = use(RequestContext) ?? {};
  const skus = subject?.samples.map(({ sku }) => sku) ?? [];
  const { form, startAgain } = useRequestForm(wish, locale, skus);
  const chosen = fields.useChosenProduct();
  const { sendMessage, signInDialog } = useSendMessage(locale);
  const [outcome, setOutcome] = useState<Outcome<MessageReply>>();
  const [sentCount, setSentCount] = useState(0);

  async function submit(values: RequestValues): Promise<void> {
    const topic = [entry.formSubject ?? texts.wishes[wish], subject?.name].filter(Boolean);
    const isAboutProduct = wish === 'specialist' && subject?.sku && skus.includes(subject.sku);
    const body = {
      ...requestBody(wish, values, locale),
      ...(isAboutProduct && { Product__r: { External_Id__c: subject.sku } }),
      Assunto: topic.join(': ').slice(0, subjectLimit),
    };
    const answer = await sendMessage({ ...body, Category: 'Amostras' });
    setOutcome(answer);
    if (!answer.ok) return;
    startAgain();
    setSentCount(sentCount + 1);
    setOpen?.(false);
  }

  const sample = (
    <>
      {subject ? (
        <fields.ChoicesField choices={subject.samples} />
      ) : (
        <fields.ProductField {...chosen} among={among} />
      )}
      <fields.QuantityField isOfEach={skus.length > 1} />
    </>
  );
  const question = <TextAreaField name="Mensagem" label={texts.message} rows={8} />;
  const backLabel = entry.leftButton;
  const steps: Step<RequestValues>[] = [
    {
      title: texts.steps.contact,
      fields: ['Nome_Completo', 'Email', 'Telefone'],
      backLabel,
      content: (
        <>
          <fields.NameField />
          <fields.EmailField />
          <PhoneField name="Telefone" />
          <fields.Honeypot />
        </>
      ),
    },
    {
      title: wish === 'sample' ? texts.steps.delivery : texts.steps.company,
      fields: ['Nome_Empresa', 'Pais', 'CNPJ', ...addressFields],
      backLabel,
      content: (
        <>
          <fields.CompanyField />
          {wish === 'specialist' && <CountryField name="Pais" />}
          <CnpjField name="CNPJ" optional />
          {wish === 'sample' && <AddressFields />}
        </>
      ),
    },
    {
      title: texts.steps[wish],
      fields: ['skus', 'quantity', 'Mensagem'],
      backLabel,
      nextLabel: entry.rightButton ?? texts.send,
      content: wish === 'sample' ? sample : question,
    },
  ];

  return (
    <>
      <Wizard
        key={sentCount}
        {...{ form, locale, steps, headingTag }}
        labels={entry.fields}
        onSubmit={submit}
      />
      <RequestResult {...{ outcome, locale, entry }} onClose={() => setOutcome(undefined)} />
      {signInDialog}
    </>
  );
}
