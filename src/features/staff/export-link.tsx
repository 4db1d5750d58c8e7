import { Download } from 'lucide-react';
import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import type { MessageQuery } from '../../portal/contracts/office';
import { accountUrl } from '../session/call-account';
import { officeMessages } from './office-messages';
import type { QueueName } from './read';

interface Props {
  name: QueueName;
  query: MessageQuery;
  locale: Locale;
}

export function ExportLink({ name, query: { page, ...filters }, locale }: Props): ReactNode {
  const href = accountUrl('GET /Staff/Export/{queue}', {
    parameters: { queue: name },
    query: filters,
  });
  return (
    <ButtonLink href={href} look="quiet" icon={<Download />} download>
      {officeMessages[locale].exportCsv}
    </ButtonLink>
  );
}
