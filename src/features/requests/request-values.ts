// What the request forms and the contact form start with.
import { honeypotField } from 'monomer/forms';
import type { Locale } from '../../messages';
import { defaultCountries, languageOf } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import { addressIn, blankAddress } from '../../portal/contracts/address-text';
import type { RequestValues } from './request-rules';

/** What the session knows of the sender. */
function senderOf(user: User): Partial<RequestValues> {
  return {
    Nome_Completo: `${user.FirstName} ${user.LastName}`.trim(),
    Email: user.Email,
    Telefone: user.MobilePhone || user.Phone,
    Nome_Empresa: user.Account?.Name ?? '',
    CNPJ: user.Account?.Cnpj ?? '',
    ...(user.MailingCountry && { ...addressIn(user), Pais: user.MailingCountry }),
    Estado: user.MailingState,
    Cidade: user.MailingCity,
  };
}

export function startingValues(locale: Locale, user?: User): RequestValues {
  const country = defaultCountries[languageOf(locale)].name;
  return {
    ...blankAddress,
    MailingCountry: country,
    Nome_Completo: '',
    Email: '',
    Telefone: '',
    Nome_Empresa: '',
    CNPJ: '',
    Pais: country,
    Estado: '',
    Cidade: '',
    Assunto: '',
    Mensagem: '',
    skus: [],
    quantity: '1',
    [honeypotField]: '',
    ...(user && senderOf(user)),
  };
}
