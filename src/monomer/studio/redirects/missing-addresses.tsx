import { Button, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import type { RouteTable } from '../../engine/routing/route-table';
import { isAppPath } from '../../engine/paths';
import type { MissingAddress } from '../../shared/missing-addresses';
import { useStudio } from '../context';
import { Row, Rows } from '../frame/rows';
import { Failure, Pending, useTask } from '../frame/task-dialog';
import { useUndoToast } from '../frame/undo-toast';
import { defineTexts, useLanguage, useTexts } from '../language';
import { Section } from '../releases/parts';
import { useAccount, useSession } from '../sign-in/session';

const texts = defineTexts({
  en: {
    title: 'Asked for, with no page',
    none: 'No such address has been asked for lately.',
    asked: (count: number, day: string) =>
      `${count} ${count === 1 ? 'time' : 'times'}, last on ${day}`,
    redirect: 'Redirect',
    dismiss: 'Dismiss',
    dismissed: (path: string) => `${path} is dismissed`,
    more: (count: number) => `Show more (${count})`,
    noService: 'This site’s account service keeps no such list.',
  },
  pt: {
    title: 'Procurados, sem página',
    none: 'Nenhum endereço assim foi procurado ultimamente.',
    asked: (count, day) => `${count} ${count === 1 ? 'vez' : 'vezes'}, a última em ${day}`,
    redirect: 'Redirecionar',
    dismiss: 'Dispensar',
    dismissed: (path) => `${path} foi dispensado`,
    more: (count) => `Mostrar mais (${count})`,
    noService: 'O serviço de contas deste site não guarda essa lista.',
  },
  es: {
    title: 'Solicitadas, sin página',
    none: 'Últimamente no se ha solicitado ninguna dirección así.',
    asked: (count, day) => `${count} ${count === 1 ? 'vez' : 'veces'}, la última el ${day}`,
    redirect: 'Redirigir',
    dismiss: 'Descartar',
    dismissed: (path) => `${path} se descartó`,
    more: (count) => `Mostrar más (${count})`,
    noService: 'El servicio de cuentas de este sitio no guarda esa lista.',
  },
});

const step = 10;

interface Props {
  table: RouteTable;
  onRedirect: ((path: string) => void) | undefined;
}

export function MissingAddresses({ table, onRedirect }: Props): ReactNode {
  const { rights } = useStudio();
  const text = useTexts(texts);
  const account = useAccount();
  const { isManaged } = useSession().user;
  const tell = useUndoToast();
  const task = useTask();
  const days = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeZone: 'UTC' });
  const [count, setCount] = useState(step);
  const { data, error, mutate } = useSWR<MissingAddress[], Error>(isManaged && 'missing', () =>
    account((call) => call('GET /MissingAddress', {})),
  );
  const open =
    data?.filter(
      ({ path, isDismissed }) =>
        !isDismissed && !table.answers(path) && !isAppPath(path, table.config),
    ) ?? [];

  async function mark(path: string, isDismissed: boolean): Promise<void> {
    await account((call) => call('PATCH /MissingAddress', { body: { path, isDismissed } }));
    await mutate();
  }
  function dismiss(path: string): void {
    task.run(async () => {
      await mark(path, true);
      tell(text.dismissed(path), () => mark(path, false));
    });
  }
  const actionsFor = (path: string): ReactNode => (
    <>
      {onRedirect && (
        <Button
          size="xs"
          variant="outline"
          aria-label={`${text.redirect} ${path}`}
          onClick={() => onRedirect(path)}
        >
          {text.redirect}
        </Button>
      )}
      {rights.may('publish') && (
        <IconButton
          size="xs"
          variant="ghost"
          aria-label={`${text.dismiss} ${path}`}
          title={text.dismiss}
          onClick={() => dismiss(path)}
        >
          <X />
        </IconButton>
      )}
    </>
  );
  return (
    <Section title={text.title}>
      <Failure error={task.error} />
      {!data &&
        (isManaged ? (
          <Pending error={error} onRetry={mutate} />
        ) : (
          <Text color="fg.muted">{text.noService}</Text>
        ))}
      {data && open.length === 0 && <Text color="fg.muted">{text.none}</Text>}
      {open.length > 0 && (
        <Rows label={text.title}>
          {open.slice(0, count).map(({ path, count: times, lastDay }) => (
            <Row key={path} actions={actionsFor(path)}>
              <Text>{path}</Text>
              <Text textStyle="xs" color="fg.muted">
                {text.asked(times, days.format(new Date(lastDay)))}
              </Text>
            </Row>
          ))}
        </Rows>
      )}
      {open.length > count && (
        <Button size="sm" variant="ghost" onClick={() => setCount(count + step * 4)}>
          {text.more(open.length - count)}
        </Button>
      )}
    </Section>
  );
}
