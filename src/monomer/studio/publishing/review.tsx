import { Alert, Badge, HStack, Link, Stack, Text, Wrap } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { keyOf, type FieldAddress } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import { useNames } from './names';
import type { Plan, Step } from './plan';
import { useProblemText } from './problem-texts';
import type { Problem } from './problems';

const texts = defineTexts({
  en: {
    fix: 'Fix these before publishing',
    changes: 'What will change for visitors',
    nothing: 'Everything here is already published.',
    isNew: 'New',
    changed: 'Changed',
    draftPaths:
      'These addresses are not published yet, so links to them lead nowhere until they are:',
    draftPages: 'These linked pages are not published, so links to them will be left out:',
  },
  pt: {
    fix: 'Corrija isto antes de publicar',
    changes: 'O que vai mudar para os visitantes',
    nothing: 'Tudo aqui já está publicado.',
    isNew: 'Novo',
    changed: 'Alterado',
    draftPaths:
      'Estes endereços ainda não foram publicados, e até lá os links para eles não levam a lugar nenhum:',
    draftPages:
      'Estas páginas vinculadas não estão publicadas, e os links para elas serão omitidos:',
  },
  es: {
    fix: 'Corrija esto antes de publicar',
    changes: 'Qué cambiará para los visitantes',
    nothing: 'Todo esto ya está publicado.',
    isNew: 'Nuevo',
    changed: 'Modificado',
    draftPaths:
      'Estas direcciones aún no están publicadas, y hasta entonces sus enlaces no llevan a ninguna parte:',
    draftPages: 'Estas páginas enlazadas no están publicadas, y sus enlaces se omitirán:',
  },
});

interface Showing {
  onShowField: (address: FieldAddress) => void;
}

function FieldLink({
  address,
  onShowField,
  children,
}: Showing & { address: FieldAddress; children: ReactNode }): ReactNode {
  return (
    <Link
      as="button"
      variant="underline"
      color="inherit"
      textAlign="start"
      overflowWrap="anywhere"
      onClick={() => onShowField(address)}
    >
      {children}
    </Link>
  );
}

function ProblemList({
  problems,
  onShowField,
}: Showing & { problems: readonly Problem[] }): ReactNode {
  const describe = useProblemText();
  const { fix } = useTexts(texts);
  const names = useNames();
  return (
    <Alert.Root status="error" role="alert">
      <Alert.Indicator />
      <Alert.Content gap="2" overflowWrap="anywhere">
        <Alert.Title>{fix}</Alert.Title>
        <Stack as="ul">
          {problems.map(({ item, address, cause }, index) => (
            <li key={index}>
              <FieldLink address={address} onShowField={onShowField}>
                {names.item(item)} › {names.field(item, address)}
              </FieldLink>
              <Text>{describe(cause)}</Text>
            </li>
          ))}
        </Stack>
      </Alert.Content>
    </Alert.Root>
  );
}

function StepRow({ item, differences, onShowField }: Step & Showing): ReactNode {
  const { space } = useStudio();
  const { isNew, changed } = useTexts(texts);
  const names = useNames();
  const field = space.typeOf(item.entity)?.displayField ?? 'title';
  return (
    <Stack as="li" gap="1" py="2" borderTopWidth="1px">
      <HStack justify="space-between" fontWeight="medium">
        <FieldLink
          address={{ kind: item.kind, id: item.id, field, locale: space.defaultLocale }}
          onShowField={onShowField}
        >
          {names.item(item)}
        </FieldLink>
        <Badge colorPalette={differences ? 'blue' : 'orange'}>
          {differences ? changed : isNew}
        </Badge>
      </HStack>
      <Wrap columnGap="3" rowGap="1" color="fg.muted" textStyle="xs" _empty={{ display: 'none' }}>
        {differences?.map(({ address }, index) => (
          <FieldLink key={index} address={address} onShowField={onShowField}>
            {names.field(item, address)}
          </FieldLink>
        ))}
      </Wrap>
    </Stack>
  );
}

/** What is invalid and what will change, each line leading to its field. */
export function Review({ plan, onShowField }: Showing & { plan: Plan }): ReactNode {
  const { changes, nothing, draftPages, draftPaths } = useTexts(texts);
  const names = useNames();
  // A page that only goes out along with its blocks has no change of its own to list.
  const steps = plan.steps.filter(
    ({ differences }) => differences?.length !== 0 || plan.steps.length === 1,
  );
  if (plan.steps.length === 0) return <Text>{nothing}</Text>;
  return (
    <>
      {plan.problems.length > 0 && (
        <ProblemList problems={plan.problems} onShowField={onShowField} />
      )}
      {plan.draftPaths.length > 0 && (
        <Alert.Root status="warning">
          <Alert.Indicator />
          <Alert.Description overflowWrap="anywhere">
            {draftPaths} {plan.draftPaths.join(', ')}
          </Alert.Description>
        </Alert.Root>
      )}
      {plan.draftPages.length > 0 && (
        <Alert.Root status="warning">
          <Alert.Indicator />
          <Alert.Description>
            {draftPages} {plan.draftPages.map(names.item).join(', ')}
          </Alert.Description>
        </Alert.Root>
      )}
      <div>
        <Text color="fg.muted" mb="2">
          {changes}
        </Text>
        <ul aria-label={changes}>
          {steps.toReversed().map((step) => (
            <StepRow key={keyOf(step.item)} {...step} onShowField={onShowField} />
          ))}
        </ul>
      </div>
    </>
  );
}
