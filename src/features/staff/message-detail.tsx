import { lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { StaffMessage } from '../../portal/contracts/office';
import { formatInstant } from '../auth/instant';
import { AnswerForm } from './actions/answer-form';
import { MarkMessage } from './actions/mark-message';
import { AccountLink } from './customer-panel';
import { DeliveryPanel } from './delivery-panel';
import { Detail, Facts, Lines, Panel, Written } from './detail';
import { categoryName } from './names';
import { officeMessages } from './office-messages';
import { placeOf } from './place';
import { When } from './tables';

interface Props {
  message: StaffMessage;
  locale: Locale;
}

function SenderPanel({ message, locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  const { Id, Sender: sender, AccountId, CreatedDate, Category } = message;
  return (
    <Panel title={texts.sender}>
      {Category === 'Denuncias' && <p className={lookClass('note')}>{texts.nothingKept}</p>}
      <Facts
        facts={[
          [texts.name, sender.Nome_Completo],
          [texts.company, sender.Nome_Empresa],
          [texts.taxId, sender.CNPJ],
          [texts.email, sender.Email],
          [texts.phone, sender.Telefone],
          [
            texts.city,
            placeOf([sender.Localidade, sender.Cidade, sender.Estado], sender.Pais, locale),
          ],
          [texts.number, Id],
          [texts.date, <When key="date" date={CreatedDate} locale={locale} />],
        ]}
      />
      {AccountId && <AccountLink id={AccountId} locale={locale} />}
    </Panel>
  );
}

export function MessageDetail({ message, locale }: Props): ReactNode {
  const texts = officeMessages[locale];
  const { Id, Category, Status, Assunto, Mensagem, Items, Sender, Handled, Answers } = message;
  const title = categoryName(Category, locale);
  const aside = <SenderPanel message={message} locale={locale} />;
  return (
    <Detail section="/staff/messages" status={Status} {...{ title, aside, locale }}>
      {(Assunto || Mensagem) && (
        <Panel title={texts.message}>
          {Assunto && <h3 className={lookClass('heading')}>{Assunto}</h3>}
          <Written>{Mensagem}</Written>
        </Panel>
      )}
      {Items.length > 0 && <Lines lines={Items} locale={locale} />}
      <DeliveryPanel address={message.ShippingAddress} locale={locale} />
      {Sender.Email && (
        <Panel title={texts.answers}>
          {Answers.map(({ By, Date: date, Text }, index) => (
            <article key={index}>
              <p className={lookClass('note')}>
                {By} · {formatInstant(date, locale)}
              </p>
              <Written>{Text}</Written>
            </article>
          ))}
          <AnswerForm id={Id} email={Sender.Email} locale={locale} />
        </Panel>
      )}
      <Panel title={texts.nextStep}>
        {Handled && <p>{texts.handledBy(Handled.By, formatInstant(Handled.Date, locale))}</p>}
        <MarkMessage id={Id} status={Status} locale={locale} />
      </Panel>
    </Detail>
  );
}
