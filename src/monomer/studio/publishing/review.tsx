import { Alert, Badge, HStack, Stack, Text, Wrap } from '@chakra-ui/react';
import { Languages, Link2, UserPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { keyOf, type Entity } from '../data/entities';
import { readable } from '../data/space';
import { useTexts } from '../language';
import { isWithdrawn } from '../store/parts';
import { FieldLink, type Showing } from './field-link';
import { otherEditors } from './marks';
import { useNames } from './names';
import { useProblemText } from './problem-texts';
import type { Problem } from './problems';
import { Extras, ScheduleNotice, type Choosing } from './review-choices';
import { reviewTexts } from './review-texts';
import { changesAnything, type Step } from './steps';
import { TranslationNotice } from './translation-notice';

const namedPages = 3;

/** A new block has many such fields, so the cause is given once and each item has one line. */
function SampleProblems({
  problems,
  onShowField,
}: Showing & { problems: readonly Problem[] }): ReactNode {
  const { samples } = useTexts(reviewTexts);
  const names = useNames();
  const items = new Map(problems.map(({ item }) => [keyOf(item), item]));
  if (items.size === 0) return null;
  return (
    <>
      <Text>{samples}</Text>
      <Stack as="ul">
        {[...items].map(([key, item]) => (
          <li key={key}>
            <Text fontWeight="medium">{names.item(item)}</Text>
            <Wrap columnGap="3" rowGap="1">
              {problems
                .filter(({ address }) => keyOf(address) === key)
                .map(({ address }) => (
                  <FieldLink key={address.field} address={address} onShowField={onShowField}>
                    {names.field(item, address)}
                  </FieldLink>
                ))}
            </Wrap>
          </li>
        ))}
      </Stack>
    </>
  );
}

function ProblemList({
  problems,
  onShowField,
}: Showing & { problems: readonly Problem[] }): ReactNode {
  const describe = useProblemText();
  const { fix } = useTexts(reviewTexts);
  const names = useNames();
  const isSample = ({ cause }: Problem): boolean => cause.name === 'sampleText';
  return (
    <Alert.Root status="error" role="alert">
      <Alert.Indicator />
      <Alert.Content gap="2" overflowWrap="anywhere">
        <Alert.Title>{fix}</Alert.Title>
        <Stack as="ul" _empty={{ display: 'none' }}>
          {problems
            .filter((each) => !isSample(each))
            .map(({ item, address, cause }, index) => (
              <li key={index}>
                <FieldLink address={address} onShowField={onShowField}>
                  {names.item(item)} › {names.field(item, address)}
                </FieldLink>
                <Text>{describe(cause)}</Text>
              </li>
            ))}
        </Stack>
        <SampleProblems problems={problems.filter(isSample)} onShowField={onShowField} />
      </Alert.Content>
    </Alert.Root>
  );
}

function Mark({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <HStack
      gap="1.5"
      textStyle="xs"
      color="orange.fg"
      align="start"
      overflowWrap="anywhere"
      _icon={{ flexShrink: 0, boxSize: '3.5', mt: '1px' }}
    >
      {icon}
      <span>{children}</span>
    </HStack>
  );
}

function Marks({ step, pages }: { step: Step; pages: readonly Entity[] }): ReactNode {
  const studio = useStudio();
  const text = useTexts(reviewTexts);
  const names = useNames();
  const editors = otherEditors(step.item, studio);
  const titles = pages
    .slice(0, namedPages)
    .map((page) => studio.space.titleOf(readable(page)) ?? page.sys.id);
  const more = pages.length > namedPages ? ` ${text.more(pages.length - namedPages)}` : '';
  const locales = step.live ? step.addedLocales : (step.locales ?? []);
  return (
    <>
      {editors.length > 0 && <Mark icon={<UserPen />}>{text.changedBy(editors.join(', '))}</Mark>}
      {pages.length > 0 && <Mark icon={<Link2 />}>{text.shared(titles.join(', ') + more)}</Mark>}
      {locales.length > 0 && (
        <Mark icon={<Languages />}>{text.addedLocales(names.locales(locales))}</Mark>
      )}
    </>
  );
}

function StepRow({
  step,
  pages,
  onShowField,
}: Showing & { step: Step; pages: readonly Entity[] }): ReactNode {
  const { space } = useStudio();
  const { isNew, returns, changed } = useTexts(reviewTexts);
  const names = useNames();
  const { item, differences } = step;
  const field = space.typeOf(item.entity)?.displayField ?? 'title';
  const unpublished = isWithdrawn(item.entity) ? returns : isNew;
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
          {differences ? changed : unpublished}
        </Badge>
      </HStack>
      <Wrap columnGap="3" rowGap="1" color="fg.muted" textStyle="xs" _empty={{ display: 'none' }}>
        {differences?.map(({ address }, index) => (
          <FieldLink key={index} address={address} onShowField={onShowField}>
            {names.field(item, address)}
          </FieldLink>
        ))}
      </Wrap>
      <Marks step={step} pages={pages} />
    </Stack>
  );
}

function Warning({
  status,
  children,
}: {
  status: 'warning' | 'error';
  children: ReactNode;
}): ReactNode {
  return (
    <Alert.Root status={status}>
      <Alert.Indicator />
      <Alert.Description overflowWrap="anywhere">{children}</Alert.Description>
    </Alert.Root>
  );
}

/** What is invalid, what will change and what may go along, each line leading to its field. */
export function Review({ onShowField, ...choosing }: Showing & Choosing): ReactNode {
  const text = useTexts(reviewTexts);
  const { plan } = choosing;
  // A page that only goes out along with its blocks has no change of its own to list.
  const steps = plan.steps.some(changesAnything) ? plan.steps.filter(changesAnything) : plan.steps;
  const hasExtras =
    plan.extras.length > 0 || (plan.missingLocales.length > 0 && !plan.choices.only);
  return (
    <>
      {plan.problems.length > 0 && (
        <ProblemList problems={plan.problems} onShowField={onShowField} />
      )}
      {plan.exceededLimit && (
        <Warning status="error">{text.tooMany(plan.steps.length, plan.exceededLimit)}</Warning>
      )}
      <ScheduleNotice {...choosing} />
      {plan.draftPaths.length > 0 && (
        <Warning status="warning">
          {text.draftPaths} {plan.draftPaths.join(', ')}
        </Warning>
      )}
      <TranslationNotice plan={plan} onShowField={onShowField} />
      {steps.length === 0 ? (
        <Text>{hasExtras ? text.nothingElse : text.nothing}</Text>
      ) : (
        <div>
          <Text color="fg.muted" mb="2">
            {text.changes}
          </Text>
          <ul aria-label={text.changes}>
            {steps.toReversed().map((step) => (
              <StepRow
                key={keyOf(step.item)}
                step={step}
                pages={plan.sharedWith.get(keyOf(step.item)) ?? []}
                onShowField={onShowField}
              />
            ))}
          </ul>
        </div>
      )}
      <Extras {...choosing} />
    </>
  );
}
