import { Alert, Button, Heading, HStack, Menu, Spinner, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useStudio } from '../context';
import { contentTypeIdOf, keyOf, statusOf, type FieldAddress, type Ref } from '../data/entities';
import { Select } from '../fields/select';
import { TaskDialog } from '../frame/task-dialog';
import { useTexts } from '../language';
import { useLocation } from '../navigation';
import { FieldLink, type Showing } from '../publishing/field-link';
import { useNames } from '../publishing/names';
import type { Problem } from '../publishing/problems';
import { useStoreValue } from '../store/hooks';
import { hasAddress } from '../store/parts';
import type { Advice } from './advice';
import { PageAppearance } from './appearance';
import { checkPage, type PageCheck } from './check-page';
import { pageCheckTexts } from './page-check-texts';

function useIsCheckable(target: Ref): boolean {
  const { space } = useStudio();
  return useStoreValue((store) => {
    const entity = store.get(target)?.entity;
    return (
      entity !== undefined &&
      statusOf(entity) !== 'archived' &&
      hasAddress(contentTypeIdOf(entity), space)
    );
  });
}

/** Each language is checked once, when it is first chosen. Closing the dialog ends that work. */
function usePageCheck(target: Ref, locale: string): [PageCheck | 'failed' | undefined, () => void] {
  const studio = useStudio();
  const [known, setKnown] = useState<Partial<Record<string, PageCheck | 'failed'>>>({});
  const isKnown = known[locale] !== undefined;
  const { kind, id } = target;
  useEffect(() => {
    if (isKnown) return;
    const unwanted = new AbortController();
    void checkPage({ kind, id }, locale, studio, unwanted.signal)
      .catch(() => 'failed' as const)
      .then((check) => unwanted.signal.aborted || setKnown((all) => ({ ...all, [locale]: check })));
    return () => unwanted.abort();
  }, [id, isKnown, kind, locale, studio]);
  return [known[locale], () => setKnown({ ...known, [locale]: undefined })];
}

function AdviceList({ advice, onShowField }: Showing & { advice: readonly Advice[] }): ReactNode {
  const text = useTexts(pageCheckTexts);
  const names = useNames();
  const say = ({ name, subject = '', levels = [0, 0] }: Advice): string =>
    name === 'skippedHeading' ? text.skippedHeading(subject, ...levels) : text.says[name](subject);
  return (
    <Alert.Root status="warning" size="sm">
      <Alert.Indicator />
      <Alert.Content gap="2" minWidth="0" overflowWrap="anywhere" textStyle="sm">
        <Text role="status">
          <Text as="strong" fontWeight="medium">
            {text.advice(advice.length)}.
          </Text>{' '}
          {text.optional}
        </Text>
        <Stack as="ul" aria-label={text.advice(advice.length)}>
          {advice.map((each, index) => (
            <li key={index}>
              <FieldLink address={each.address} onShowField={onShowField}>
                {names.item(each.item)} › {names.field(each.item, each.address)}
              </FieldLink>
              <Text>{say(each)}</Text>
            </li>
          ))}
        </Stack>
      </Alert.Content>
    </Alert.Root>
  );
}

interface Props extends Showing {
  target: Ref;
  /** The language to begin with, if not the one that is being edited. */
  locale?: string;
  /** What the review says already. */
  told?: readonly Problem[];
}

function Checks({ target, told = [], onShowField, ...props }: Props): ReactNode {
  const { space } = useStudio();
  const text = useTexts(pageCheckTexts);
  const id = useId();
  const edited = useLocation().query.get('locale');
  const [locale, setLocale] = useState(
    space.locales.find(({ code }) => code === (props.locale ?? edited))?.code ??
      space.defaultLocale,
  );
  const [check, retry] = usePageCheck(target, locale);
  const isTold = ({ name, address, subject }: Advice): boolean =>
    name === 'deadLink' &&
    told.some(
      (each) => keyOf(each.address) === keyOf(address) && each.cause.path?.trim() === subject,
    );
  const note = (children: ReactNode): ReactNode => (
    <HStack role="status" color="fg.muted" _icon={{ boxSize: '4', flexShrink: 0 }}>
      {children}
    </HStack>
  );

  function results(): ReactNode {
    if (!check)
      return note(
        <>
          <Spinner size="xs" /> {text.checking}
        </>,
      );
    if (check === 'failed')
      return note(
        <>
          {text.failed}
          <Button size="xs" variant="outline" onClick={retry}>
            {text.retry}
          </Button>
        </>,
      );
    const { appearance, fields, isUnlisted } = check;
    if (!appearance) return note(text.hidden);
    const advice = check.advice.filter((each) => !isTold(each));
    return (
      <>
        {advice.length > 0 && <AdviceList {...{ advice, onShowField }} />}
        {check.advice.length === 0 &&
          note(
            <>
              <Check /> {text.clean}
            </>,
          )}
        {isUnlisted ? (
          <Text color="fg.muted">{text.unlisted}</Text>
        ) : (
          <PageAppearance {...{ appearance, fields, locale, onShowField }} />
        )}
      </>
    );
  }

  return (
    // Its room is kept from the start, so that the dialog's buttons do not move under the pointer.
    <Stack as="section" aria-labelledby={id} gap="3" minHeight={{ md: '21rem' }}>
      <HStack justify="space-between">
        <Heading id={id} as="h3" textStyle="sm" fontFamily="body">
          {text.title}
        </Heading>
        {space.locales.length > 1 && (
          <div>
            <Select
              size="xs"
              aria-label={text.language}
              options={space.locales.map(({ code, name }) => ({ value: code, label: name }))}
              value={locale}
              onChange={setLocale}
            />
          </div>
        )}
      </HStack>
      {results()}
    </Stack>
  );
}

/** The search result, the social card and advice on the rendered draft, for what has an address. */
export function PageChecks(props: Props): ReactNode {
  return useIsCheckable(props.target) && <Checks {...props} />;
}

/** The item of a page's menu that checks it, as inside a release, and the dialog that it opens. */
export function usePageChecking(
  target: Ref,
  locale: string,
  showField: Showing['onShowField'],
): { choice?: ReactNode; dialog?: ReactNode } {
  const { menu } = useTexts(pageCheckTexts);
  const [isOpen, setOpen] = useState(false);
  if (!useIsCheckable(target)) return {};
  const onShowField = (address: FieldAddress): void => {
    setOpen(false);
    // After the dialog has given the focus back to its button.
    setTimeout(() => showField(address), 50);
  };
  return {
    choice: (
      <Menu.Item value="check" onSelect={() => setOpen(true)}>
        {menu}
      </Menu.Item>
    ),
    dialog: isOpen && (
      <TaskDialog title={menu.replace('…', '')} size="lg" onClose={() => setOpen(false)}>
        <Checks {...{ target, locale, onShowField }} />
      </TaskDialog>
    ),
  };
}
