import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { useStudio } from '../context';
import { contentTypeIdOf, type Entity, type Ref } from '../data/entities';
import { PickerDialog } from '../fields/links/picker-dialog';
import { ProblemText } from '../fields/problem-text';
import { Pending } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import type { Item } from '../store/draft';
import { useItem } from '../store/hooks';
import { hasAddress } from '../store/parts';
import { EntryLinks } from '../usage/usage-list';
import { draftRedirects, planRetirement, successorTypes, type Retirement } from './retirement';
import { Tick } from './tick';

export const retirementTexts = defineTexts({
  en: {
    typed: 'Its address is typed in',
    named: 'Its name is written in',
    offer: 'Redirect its addresses to another page',
    needed: 'Its addresses will lead to another page, so that the links typed to it keep working.',
    broken: 'The links typed to it will stop working. Change them first.',
    choose: 'Choose a page',
    change: 'Choose another',
    unfit: 'Choose a published page other than this one.',
  },
  pt: {
    typed: 'O endereço dele está digitado em',
    named: 'O nome dele está escrito em',
    offer: 'Redirecionar os endereços dele para outra página',
    needed:
      'Os endereços dele levarão a outra página, para que os links digitados continuem funcionando.',
    broken: 'Os links digitados para ele deixarão de funcionar. Altere-os antes.',
    choose: 'Escolher uma página',
    change: 'Escolher outra',
    unfit: 'Escolha uma página publicada que não seja esta.',
  },
  es: {
    typed: 'Su dirección está escrita en',
    named: 'Su nombre está escrito en',
    offer: 'Redirigir sus direcciones a otra página',
    needed:
      'Sus direcciones llevarán a otra página, para que los enlaces escritos sigan funcionando.',
    broken: 'Los enlaces escritos hacia él dejarán de funcionar. Cámbielos antes.',
    choose: 'Elegir una página',
    change: 'Elegir otra',
    unfit: 'Elija una página publicada que no sea esta.',
  },
});

interface Offer {
  /** For the dialog's body. */
  fields: ReactNode;
  isReady: boolean;
  /** Drafts the redirects that the editor agreed to, for the caller to send. */
  draft: () => Promise<Item[]>;
}

interface Options {
  /** What the editor must be allowed to do with redirects. */
  right: 'edit' | 'publish';
  isAsked?: boolean;
}

/** Lists what points at a published entry's address, and offers to redirect that. */
export function useRetirement(item: Item, { right, isAsked }: Options): Offer {
  const studio = useStudio();
  const { space, rights } = studio;
  const text = useTexts(retirementTexts);
  const [isTicked, setTicked] = useState(isAsked);
  const [picked, setPicked] = useState<Ref>();
  const [isPicking, setPicking] = useState(false);
  const [applies] = useState(
    () =>
      hasAddress(contentTypeIdOf(item.entity), space) && Boolean(item.entity.sys.publishedVersion),
  );
  const key = ['retirement', useId()];
  const { data, error, mutate } = useSWRImmutable<Retirement, Error>(applies && key, () =>
    planRetirement(item, studio),
  );
  if (!data) {
    const fields = applies && <Pending error={error} onRetry={() => mutate()} />;
    return { fields, isReady: !applies, draft: () => Promise.resolve([]) };
  }

  const types = successorTypes(studio);
  const isPossible =
    data.paths.length > 0 &&
    types.length > 0 &&
    rights.may(right, space.manifest.site.redirectType);
  const isNeeded = data.typedIn.length > 0;
  const isWanted = isPossible && (isNeeded || (isTicked ?? data.parent !== undefined));
  const successor = picked ?? data.parent ?? data.home;
  const [path] =
    successor && successor.id !== item.id
      ? (data.table.byId.get(successor.id)?.paths.values() ?? [])
      : [];

  const fields = (
    <>
      {isNeeded && !isPossible && <ProblemText>{text.broken}</ProblemText>}
      {isPossible && (
        <Stack gap="2">
          {isNeeded ? (
            <Text>{text.needed}</Text>
          ) : (
            <Tick isTicked={isWanted} onChange={setTicked}>
              {text.offer}
            </Tick>
          )}
          {isWanted && (
            <HStack justify="space-between" p="2.5" rounded="sm" bg="bg.muted">
              {successor && <Successor target={successor} path={path} />}
              <Button size="xs" variant="outline" bg="bg" onClick={() => setPicking(true)}>
                {successor ? text.change : text.choose}
              </Button>
            </HStack>
          )}
          {isWanted && successor && !path && <ProblemText>{text.unfit}</ProblemText>}
        </Stack>
      )}
      <Places title={text.typed} entities={data.typedIn} />
      <Places title={text.named} entities={data.namedIn} />
      {isPicking && (
        <PickerDialog
          kind="Entry"
          allowed={types}
          takenIds={[item.id]}
          onPick={setPicked}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
  return {
    fields,
    isReady: !isWanted || path !== undefined,
    draft: async () => (isWanted && successor ? draftRedirects(item, successor, data, studio) : []),
  };
}

function Places({ title, entities }: { title: string; entities: Entity[] }): ReactNode {
  if (entities.length === 0) return null;
  return (
    <Stack gap="2">
      <Text fontWeight="medium">{title}</Text>
      <EntryLinks entities={entities} />
    </Stack>
  );
}

function Successor({ target, path }: { target: Ref; path?: string }): ReactNode {
  const { space } = useStudio();
  const page = useItem(target);
  return (
    <Stack gap="0" minWidth="0">
      <Text fontWeight="medium" truncate>
        {page && space.titleOf(page)}
      </Text>
      <Text color="fg.muted" textStyle="xs" truncate>
        {path}
      </Text>
    </Stack>
  );
}
