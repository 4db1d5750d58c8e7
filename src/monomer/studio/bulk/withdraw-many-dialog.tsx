import { Button, HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { trashDays } from '../../shared/trash';
import { useStudio } from '../context';
import { keyOf, statusOf, type Ref } from '../data/entities';
import { PickerDialog } from '../fields/links/picker-dialog';
import { ProblemText } from '../fields/problem-text';
import { defineTexts, useTexts } from '../language';
import { proposalTexts } from '../publishing/proposals';
import { successorTypes } from '../publishing/retirement';
import { Tick } from '../publishing/tick';
import { retirementTexts } from '../publishing/use-retirement';
import { withdrawalTexts, type Withdrawal } from '../publishing/withdraw-dialog';
import { rightsTypeOf } from '../rights';
import type { Item } from '../store/draft';
import { BulkDialog, Named, ReviewRow, useReview, type BulkProps } from './bulk-dialog';
import { forEachItem, latestItems } from './each-item';
import type { Skip } from './skips';
import { bulkTexts } from './texts';
import { canUndoWithdrawal, withdrawMany } from './withdraw-many';
import {
  decide,
  isLive,
  mayRedirect,
  survey,
  type Survey,
  type Wishes,
  type WithdrawalRow,
} from './withdrawal-plan';

const texts = defineTexts({
  en: {
    unpublish: 'Visitors stop seeing these. They stay here as drafts.',
    archive: 'Visitors stop seeing these, and they cannot be edited until they are unarchived.',
    delete: 'These are deleted for good, with their history. Blocks and files inside them stay.',
    trash: (days: number) =>
      `These wait in the trash for ${days} days. Blocks and files inside them stay.`,
    marked: 'Nothing changes for visitors yet. The release will unpublish these.',
    unarchive: 'These become drafts again.',
    withUsed: 'Also those that something else still shows',
    redirect: 'Redirect their addresses to another page',
    unfit: 'Choose a published page that is not among these.',
    leadsTo: (path: string) => `Its addresses will lead to “${path}”.`,
    dead: 'Its addresses will have no page.',
    linked: 'Linked from',
    pages: 'Shown on',
    everywhere: 'Shown on every page.',
    unused: 'Nothing links to it.',
    schedule: 'Its schedule ends, and an undo does not bring that back.',
  },
  pt: {
    unpublish: 'Os visitantes deixam de vê-los. Eles ficam aqui como rascunhos.',
    archive: 'Os visitantes deixam de vê-los, e só podem ser editados depois de desarquivados.',
    delete:
      'Serão excluídos para sempre, com o histórico. Os blocos e arquivos dentro deles ficam.',
    trash: (days) =>
      `Eles ficam na lixeira por ${days} dias. Os blocos e arquivos dentro deles permanecem.`,
    marked: 'Nada muda para os visitantes por enquanto. O lançamento vai despublicá-los.',
    unarchive: 'Eles voltam a ser rascunhos.',
    withUsed: 'Também os que ainda são exibidos em outro lugar',
    redirect: 'Redirecionar os endereços deles para outra página',
    unfit: 'Escolha uma página publicada que não esteja entre estas.',
    leadsTo: (path) => `Seus endereços levarão a “${path}”.`,
    dead: 'Seus endereços ficarão sem página.',
    linked: 'Vinculado em',
    pages: 'Exibido em',
    everywhere: 'Exibido em todas as páginas.',
    unused: 'Nada aponta para ele.',
    schedule: 'Seu agendamento termina, e desfazer não o traz de volta.',
  },
  es: {
    unpublish: 'Los visitantes dejan de verlos. Se quedan aquí como borradores.',
    archive: 'Los visitantes dejan de verlos, y no se pueden editar hasta desarchivarlos.',
    delete: 'Se eliminan para siempre, con su historial. Sus bloques y archivos se conservan.',
    trash: (days) =>
      `Esperan en la papelera durante ${days} días. Sus bloques y archivos se conservan.`,
    marked: 'Todavía no cambia nada para los visitantes. El lanzamiento los despublicará.',
    unarchive: 'Vuelven a ser borradores.',
    withUsed: 'También los que aún se muestran en otro lugar',
    redirect: 'Redirigir sus direcciones a otra página',
    unfit: 'Elija una página publicada que no esté entre estas.',
    leadsTo: (path) => `Sus direcciones llevarán a «${path}».`,
    dead: 'Sus direcciones quedarán sin página.',
    linked: 'Enlazado desde',
    pages: 'Se muestra en',
    everywhere: 'Se muestra en todas las páginas.',
    unused: 'Nada enlaza con él.',
    schedule: 'Su programación termina, y deshacer no la recupera.',
  },
});

function Row({ row, found }: { row: WithdrawalRow; found: Survey }): ReactNode {
  const text = useTexts(texts);
  const { typed, named } = useTexts(retirementTexts);
  const { item, skip, usage, linkers, retirement, successor } = row;
  const [path] = (successor && found.table?.byId.get(successor.id)?.paths.values()) ?? [];
  const pages = usage?.pages ?? [];
  const details = usage && (
    <>
      {usage.isEverywhere ? (
        <Text>{text.everywhere}</Text>
      ) : (
        <Named label={text.pages} entities={pages} />
      )}
      <Named
        label={text.linked}
        entities={linkers.filter(({ sys }) => !pages.some((page) => page.sys.id === sys.id))}
      />
      <Named label={typed} entities={retirement?.typedIn ?? []} />
      <Named label={named} entities={retirement?.namedIn ?? []} />
      {!usage.isEverywhere && linkers.length === 0 && !retirement?.typedIn.length && (
        <Text>{text.unused}</Text>
      )}
    </>
  );
  return (
    <ReviewRow item={item} skip={skip} details={details}>
      {Boolean(retirement?.paths.length) && <Text>{path ? text.leadsTo(path) : text.dead}</Text>}
      {found.schedules.some(({ rootId }) => rootId === item.id) && (
        <Text color="orange.fg">{text.schedule}</Text>
      )}
    </ReviewRow>
  );
}

export function WithdrawManyDialog({
  refs,
  withdrawal,
  ...props
}: BulkProps & { withdrawal: Withdrawal }): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const bulk = useTexts(bulkTexts);
  const proposal = useTexts(proposalTexts);
  const { choose } = useTexts(retirementTexts);
  const { name } = useTexts(withdrawalTexts)[withdrawal];
  const review = useReview(() => survey(refs, withdrawal, studio));
  const { data: found = { withdrawal, proposes: false, examined: [], schedules: [] } } = review;
  const [wishes, setWishes] = useState<Wishes>({ withUsed: false });
  const [isPicking, setPicking] = useState(false);
  const wish = (more: Partial<Wishes>): void => setWishes({ ...wishes, ...more });

  const rows = decide(found, wishes, studio);
  const going = rows.filter(({ skip }) => !skip).map(({ item }) => item);
  const title = `${name}: ${bulk.items(going.length)}`;
  const live = `${useTexts(withdrawalTexts).unpublish.name}: ${bulk.items(going.filter(isLive).length)}`;
  const hasAddresses =
    mayRedirect(found, studio) && rows.some(({ retirement }) => retirement?.paths.length);
  const isUnfit =
    wishes.redirects &&
    wishes.successor &&
    !rows.some(({ successor }) => successor === wishes.successor);
  const effect =
    withdrawal === 'delete' && studio.can.trash ? text.trash(trashDays) : text[withdrawal];
  const choices = review.data && (
    <>
      <Text>
        {studio.release ? text.marked : found.proposes ? proposal.effect : effect}{' '}
        {!canUndoWithdrawal(found, going, studio) && bulk.noUndo}
      </Text>
      {(wishes.withUsed || rows.some(({ skip }) => skip === 'inUse')) && (
        <Tick isTicked={wishes.withUsed} onChange={(withUsed) => wish({ withUsed })}>
          {text.withUsed}
        </Tick>
      )}
      {hasAddresses && (
        <HStack justify="space-between" wrap="wrap">
          <Tick
            isTicked={
              wishes.redirects ??
              rows.every(({ skip, retirement, successor }) => skip ?? successor ?? !retirement)
            }
            onChange={(redirects) => wish({ redirects })}
          >
            {text.redirect}
          </Tick>
          <Button size="xs" variant="outline" onClick={() => setPicking(true)}>
            {choose}
          </Button>
        </HStack>
      )}
      {isUnfit && <ProblemText>{text.unfit}</ProblemText>}
      {isPicking && (
        <PickerDialog
          kind="Entry"
          allowed={successorTypes(studio)}
          takenIds={going.map(({ id }) => id)}
          onPick={(successor: Ref) => wish({ successor, redirects: true })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
  return (
    <BulkDialog
      {...props}
      title={name}
      verb={found.proposes ? proposal.create : title}
      isDestructive
      review={review}
      isReady={going.length > 0 && !isUnfit}
      work={() =>
        withdrawMany(found, rows, { done: live, undone: `${bulk.undone} · ${live}` }, studio)
      }
      done={bulk.done[studio.release ? 'marked' : withdrawal]}
      choices={choices}
    >
      {rows.map((row) => (
        <Row key={keyOf(row.item)} row={row} found={found} />
      ))}
    </BulkDialog>
  );
}

export function UnarchiveManyDialog({ refs, ...props }: BulkProps): ReactNode {
  const studio = useStudio();
  const { store, rights } = studio;
  const { unarchive: effect } = useTexts(texts);
  const text = useTexts(bulkTexts);
  const review = useReview(() => latestItems(refs, studio));
  const skipOf = ({ entity }: Item): Skip | undefined => {
    if (statusOf(entity) !== 'archived') return 'notArchived';
    return rights.may(entity.sys.firstPublishedAt ? 'publish' : 'edit', rightsTypeOf(entity))
      ? undefined
      : 'notYours';
  };
  const going = review.data?.filter((item) => !skipOf(item)) ?? [];
  return (
    <BulkDialog
      {...props}
      title={text.unarchive}
      verb={`${text.unarchive}: ${text.items(going.length)}`}
      review={review}
      isReady={going.length > 0}
      work={() =>
        forEachItem(
          going,
          (item) => store.perform(item, 'unarchive'),
          (item) => store.perform(item, 'archive'),
        )
      }
      done={text.done.unarchive}
      choices={<Text>{effect}</Text>}
    >
      {review.data?.map((item) => (
        <ReviewRow key={keyOf(item)} item={item} skip={skipOf(item)} />
      ))}
    </BulkDialog>
  );
}
