import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageQuery } from '../../contracts/office';
import type { Locale } from '../../i18n/messages';
import { ButtonLink } from '../../ui/button';
import { accountUrl } from '../auth/call-account';
import { officeMessages } from './office-messages';
import type { QueueName } from './read';

interface Props {
  name: QueueName;
  query: MessageQuery;
  locale: Locale;
}

export function ExportLink({ name, query: { page, ...filters }, locale }: Props): ReactNode {
  const href = accountUrl(`/Staff/Export/${name}`, filters);
  return (
    <ButtonLink href={href} look="quiet" icon={<Download />} download>
      {officeMessages[locale].exportCsv}
    </ButtonLink>
  );
}
