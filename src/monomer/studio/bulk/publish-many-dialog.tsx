import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { keyOf } from '../data/entities';
import { ProblemText } from '../fields/problem-text';
import { StudioLink } from '../frame/studio-link';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { otherEditors } from '../publishing/marks';
import { useNames } from '../publishing/names';
import type { Plan } from '../publishing/plan';
import { useProblemText } from '../publishing/problem-texts';
import type { Problem } from '../publishing/problems';
import { proposalTexts } from '../publishing/proposals';
import { reviewTexts } from '../publishing/review-texts';
import { changesAnything } from '../publishing/steps';
import { BulkDialog, Named, ReviewRow, underlined, useReview, type BulkProps } from './bulk-dialog';
import { canUndoPublish, planMany, publishMany } from './publish-many';
import { bulkTexts } from './texts';

const texts = defineTexts({
  en: {
    together: 'These go out together, each with its new and changed blocks and pictures.',
    marked: 'Nothing goes out yet. The release will publish these, with their blocks and pictures.',
    isNew: 'Visitors will get it.',
    changes: 'Changes',
    parts: 'Goes along',
    shared: 'Also shows on',
    behind: 'Linked, but not published with it',
    scheduled: 'Its scheduled changes stay behind.',
  },
  pt: {
    together: 'Estes saem juntos, cada um com seus blocos e imagens novos e alterados.',
    marked: 'Nada sai por enquanto. O lançamento publicará estes, com seus blocos e imagens.',
    isNew: 'Os visitantes passarão a vê-lo.',
    changes: 'Alterações',
    parts: 'Vai junto',
    shared: 'Também aparece em',
    behind: 'Vinculado, mas não publicado junto',
    scheduled: 'Suas alterações agendadas ficam para depois.',
  },
  es: {
    together: 'Estos salen juntos, cada uno con sus bloques e imágenes nuevos y modificados.',
    marked: 'Todavía no sale nada. El lanzamiento publicará estos, con sus bloques e imágenes.',
    isNew: 'Los visitantes lo verán.',
    changes: 'Cambios',
    parts: 'Lo acompaña',
    shared: 'También aparece en',
    behind: 'Enlazado, pero no se publica con él',
    scheduled: 'Sus cambios programados quedan para después.',
  },
});

const namedProblems = 3;

function Problems({ problems = [] }: { problems?: Problem[] | undefined }): ReactNode {
  const names = useNames();
  const describe = useProblemText();
  const { more } = useTexts(reviewTexts);
  return (
    <>
      {problems.slice(0, namedProblems).map(({ item, address, cause }, index) => (
        <Text key={index}>
          <StudioLink href={studioPaths.field(address)} {...underlined}>
            {names.item(item)} › {names.field(item, address)}
          </StudioLink>
          : {describe(cause)}
        </Text>
      ))}
      {problems.length > namedProblems && <Text>{more(problems.length - namedProblems)}</Text>}
    </>
  );
}

function Effects({ plan, going }: { plan: Plan; going: ReadonlySet<string> }): ReactNode {
  const studio = useStudio();
  const text = { ...useTexts(reviewTexts), own: useTexts(texts) };
  const names = useNames();
  const { root, steps, extras, sharedWith, draftPaths } = plan;
  const own = steps.find(({ item }) => keyOf(item) === keyOf(root));
  const parts = steps.filter((step) => step !== own && changesAnything(step));
  const fields = own?.differences?.map(({ address }) => names.field(root, address)) ?? [];
  const editors = new Set(steps.flatMap(({ item }) => otherEditors(item, studio)));
  const pages = new Map([...sharedWith.values()].flat().map((page) => [page.sys.id, page]));
  const behind = extras.filter(({ item }) => !going.has(keyOf(item)));
  return (
    <>
      {!own?.live && <Text>{text.own.isNew}</Text>}
      {fields.length > 0 && (
        <Text>
          {text.own.changes}: {fields.join(', ')}
        </Text>
      )}
      <Named label={text.own.parts} entities={parts.map(({ item }) => item.entity)} />
      <Named label={text.own.shared} entities={[...pages.values()]} />
      <Named label={text.own.behind} entities={behind.map(({ item }) => item.entity)} />
      {plan.scheduled === 'apart' && <Text>{text.own.scheduled}</Text>}
      {editors.size > 0 && <Text color="orange.fg">{text.changedBy([...editors].join(', '))}</Text>}
      {draftPaths.length > 0 && (
        <Text color="orange.fg">
          {text.draftPaths} {draftPaths.join(', ')}
        </Text>
      )}
    </>
  );
}

export function PublishManyDialog({ refs, ...props }: BulkProps): ReactNode {
  const studio = useStudio();
  const text = { ...useTexts(bulkTexts), ...useTexts(texts) };
  const { tooMany } = useTexts(reviewTexts);
  const proposal = useTexts(proposalTexts);
  const review = useReview(() => planMany(refs, studio));
  const { data: plan = { rows: [], steps: [], proposes: false } } = review;
  const count = plan.rows.filter(({ skip }) => !skip).length;
  const going = new Set(plan.steps.map(({ item }) => keyOf(item)));
  const name = studio.release ? text.include : text.publish;
  const title = `${text.publish}: ${text.items(count)}`;
  const choices = count > 0 && (
    <>
      <Text>
        {studio.release ? text.marked : plan.proposes ? proposal.effect : text.together}{' '}
        {!canUndoPublish(plan, studio) && text.noUndo}
      </Text>
      {plan.exceededLimit && (
        <ProblemText>{tooMany(plan.steps.length, plan.exceededLimit)}</ProblemText>
      )}
    </>
  );
  return (
    <BulkDialog
      {...props}
      title={name}
      verb={plan.proposes ? proposal.create : `${name}: ${text.items(count)}`}
      review={review}
      isReady={count > 0 && !plan.exceededLimit}
      work={() => publishMany(plan, { done: title, undone: `${text.undone} · ${title}` }, studio)}
      done={text.done[studio.release ? 'marked' : 'publish']}
      choices={choices}
    >
      {plan.rows.map((row) => (
        <ReviewRow
          key={keyOf(row.item)}
          item={row.item}
          skip={row.skip}
          details={<Problems problems={row.problems} />}
        >
          {row.plan && <Effects plan={row.plan} going={going} />}
        </ReviewRow>
      ))}
    </BulkDialog>
  );
}
