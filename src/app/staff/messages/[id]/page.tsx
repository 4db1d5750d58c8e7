import type { ReactNode } from 'react';
import { Missing } from '../../../../features/staff/detail';
import { MessageDetail } from '../../../../features/staff/message-detail';
import { readRecord } from '../../../../features/staff/read';
import { staffPage } from '../../../../features/staff/staff-page';

export default function MessagePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  return staffPage('/staff/messages', async (locale) => {
    const message = await readRecord('Message', (await props.params).id);
    if (!message) return <Missing section="/staff/messages" locale={locale} />;
    return <MessageDetail message={message} locale={locale} />;
  });
}
