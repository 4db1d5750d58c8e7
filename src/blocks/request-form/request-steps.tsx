import { use, useState, type ReactNode } from 'react';
import { LoadFailure } from '../../features/controls/states';
import { TextAreaField } from '../../features/forms/fields';
import { PhoneField } from '../../features/forms/phone-field';
import { Wizard, type Step } from '../../features/forms/wizard';
import { requestMessages } from '../../features/requests/messages';
import { RequestContext } from '../../features/requests/request-context';
import * as fields from '../../features/requests/request-fields';
import type { RequestValues } from '../../features/requests/request-rules';
import { useRequestForm } from '../../features/requests/use-request-form';
import { useSendMessage } from '../../features/requests/use-send-message';
import type { Outcome } from '../../features/session/call-account';
import { addressFields } from '../../portal/contracts/address-text';
import type { MessageReply } from '../../portal/contracts/contact';
import type * as LaterSteps from './later-steps';
import type { RequestProps } from './request-props';

const subjectLimit = 200;

type Props = RequestProps & { headingTag: 'h2' | 'h3' };

export default function RequestSteps(props: Props): ReactNode {
  const { wish, locale, entry, among, headingTag } = props;
  const texts = requestMessages[locale];
  const { subject, setOpen } = use(RequestContext) ?? {};
  const skus = subject?.samples.map(({ sku }) => sku) ?? [];
  const [later, setLater] = useState<typeof LaterSteps>();
  const loadLater = (): Promise<void> => import('./later-steps').then(setLater);
  const { form, bodyOf, startAgain } = useRequestForm(wish, locale, skus, loadLater);
  const chosen = fields.useChosenProduct();
  const { sendMessage, signInDialog } = useSendMessage(locale);
  const [outcome, setOutcome] = useState<Outcome<MessageReply>>();
  const [sentCount, setSentCount] = useState(0);

  async function submit(values: RequestValues): Promise<void> {
    const topic = [entry.formSubject ?? texts.wishes[wish], subject?.name].filter(Boolean);
    const isAboutProduct = wish === 'specialist' && subject?.sku && skus.includes(subject.sku);
    const body = {
      ...(await bodyOf(values)),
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

  // A step waits for its check, and so for this code. Only a failed load leaves it missing.
  const missing = <LoadFailure locale={locale} onRetry={() => void form.trigger([])} />;
  const sample = later ? <later.SampleStep {...{ subject, chosen, among }} /> : missing;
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
      content: later ? <later.CompanyStep wish={wish} /> : missing,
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
      {later && (
        <later.RequestResult
          {...{ outcome, locale, entry }}
          onClose={() => setOutcome(undefined)}
        />
      )}
      {signInDialog}
    </>
  );
}
