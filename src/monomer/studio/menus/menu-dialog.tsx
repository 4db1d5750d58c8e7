import { Field, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useSWRConfig } from 'swr';
import { valueIn } from '../../engine/routing/entry-paths';
import { addressedTypes } from '../../engine/site-config';
import { contentLimits } from '../../shared/content-limits';
import { underlined, useReview } from '../bulk/bulk-dialog';
import { useStudio, type Studio } from '../context';
import { contentTypeIdOf } from '../data/entities';
import { ProblemText } from '../fields/problem-text';
import { Select } from '../fields/select';
import { StudioLink } from '../frame/studio-link';
import { Pending } from '../frame/task-dialog';
import { useUndoToast } from '../frame/undo-toast';
import { useLanguage, useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { frameLinkKey } from '../preview/links';
import { proposalTexts } from '../publishing/proposals';
import { Tick } from '../publishing/tick';
import { Ask } from '../releases/parts';
import type { Item } from '../store/draft';
import { addToMenus, proposes } from './placing';
import { menuItemsKey, menusFor, readMenu, type SiteMenu } from './read-menus';
import { menuTexts } from './texts';

function titleIn(page: Item, code: string, { space }: Studio): string {
  const { site } = space.manifest;
  const [field = ''] = addressedTypes(site)[contentTypeIdOf(page.entity) ?? '']?.title ?? [];
  const title =
    space.titleOf(page, code) ??
    valueIn({ sys: page.entity.sys, fields: page.fields }, field, code, site);
  return typeof title === 'string' ? title : '';
}

export function MenuDialog({ page, onClose }: { page: Item; onClose: () => void }): ReactNode {
  const studio = useStudio();
  const { space, release } = studio;
  const text = useTexts(menuTexts);
  const proposal = useTexts(proposalTexts);
  const language = useLanguage();
  const tell = useUndoToast();
  const cache = useSWRConfig();
  const refresh = (): Promise<unknown> =>
    Promise.all([
      cache.mutate(menuItemsKey(page)),
      cache.mutate((key) => Array.isArray(key) && key[0] === frameLinkKey),
    ]);
  const configs = menusFor(page.entity, studio);
  const {
    data: menus,
    error,
    mutate,
  } = useReview(() => Promise.all(configs.map((config) => readMenu(config, page, studio))));
  const [labels, setLabels] = useState(() =>
    Object.fromEntries(space.locales.map(({ code }) => [code, titleIn(page, code, studio)])),
  );
  const [ticks, setTicks] = useState<ReadonlyMap<SiteMenu, boolean>>(new Map());
  // By the words of an item, so that the phones' menu follows where it has the same one.
  const [places, setPlaces] = useState<ReadonlyMap<SiteMenu, string>>(new Map());

  const isTicked = (menu: SiteMenu): boolean =>
    !menu.hasPage &&
    (ticks.get(menu) ??
      ((menu.config.isMain ?? false) &&
        !menus?.some(({ config, hasPage }) => hasPage && config.isMain)));
  const spotIn = (menu: SiteMenu): SiteMenu['spots'][0] => {
    const wanted =
      places.get(menu) ??
      (menu.config.isMain
        ? [...places].findLast(([other]) => other.config.isMain)?.[1]
        : undefined);
    return menu.spots.find(({ label }) => label === wanted) ?? menu.spots[0];
  };
  const placements = (menus ?? []).filter(isTicked).map((menu) => ({ menu, spot: spotIn(menu) }));
  const isProposal = proposes(placements, studio);
  const isTranslated = configs.some(
    ({ item }) => space.typeById(item.type)?.fields.find(({ id }) => id === item.label)?.localized,
  );
  const standard = labels[space.defaultLocale]?.trim();

  async function work(): Promise<void> {
    // Words that are the default's stay untranslated, and so are listed as such.
    const own = Object.entries(labels)
      .map(([code, words]) => [code, words.trim()] as const)
      .filter(
        ([code, words]) =>
          words &&
          (code === space.defaultLocale ||
            words !== standard ||
            !space.locales.find((each) => each.code === code)?.fallbackCode),
      );
    const outcome = await addToMenus(
      page,
      { labels: Object.fromEntries(own), placements, title: `${text.add}: ${standard}` },
      studio,
    );
    if (outcome.proposal) navigate(studioPaths.release(outcome.proposal));
    else tell(text.done, () => outcome.undo().finally(refresh));
    void refresh();
  }

  function choiceOf(menu: SiteMenu, index: number): ReactNode {
    const {
      config: { names },
      spots,
      hasPage,
    } = menu;
    const name = names[language] ?? Object.values(names)[0] ?? '';
    const spot = spotIn(menu);
    const [{ holder }] = spots;
    return (
      <Stack key={index} gap="2">
        <HStack justify="space-between">
          {hasPage ? (
            <Text>
              {name}: {text.has}
            </Text>
          ) : (
            <Tick
              isTicked={isTicked(menu)}
              onChange={(isOn) => setTicks(new Map([...ticks, [menu, isOn]]))}
            >
              {name}
            </Tick>
          )}
          {holder && (
            <StudioLink
              href={studioPaths.edit(holder)}
              aria-label={`${text.arrange}: ${name}`}
              textStyle="xs"
              color="fg.muted"
              {...underlined}
            >
              {text.arrange}
            </StudioLink>
          )}
        </HStack>
        {isTicked(menu) && spots.length > 1 && (
          <Select
            aria-label={text.place(name)}
            options={spots.map(({ label }) => ({
              value: label ?? '',
              label: label ? text.under(label) : text.last,
            }))}
            value={spot.label ?? ''}
            onChange={(label) => setPlaces(new Map([...places, [menu, label]]))}
          />
        )}
        {isTicked(menu) && spot.obstacle && <ProblemText>{text[spot.obstacle]}</ProblemText>}
      </Stack>
    );
  }

  const isReady =
    Boolean(standard) && placements.length > 0 && !placements.some(({ spot }) => spot.obstacle);
  const timing = page.entity.sys.publishedVersion ? text.now : text.later;
  return (
    <Ask
      title={text.add}
      verb={release ? text.release : isProposal ? proposal.create : text.publish}
      isReady={isReady}
      work={work}
      onClose={onClose}
    >
      {menus ? menus.map(choiceOf) : <Pending error={error} onRetry={() => mutate()} />}
      <Stack gap="3" pt="4" borderTopWidth="1px">
        {space.locales.slice(0, isTranslated ? undefined : 1).map(({ code, name }) => (
          <Field.Root key={code}>
            <Field.Label>{text.label(name)}</Field.Label>
            <Input
              size="sm"
              lang={code}
              maxLength={contentLimits.symbolLength}
              value={labels[code] ?? ''}
              onChange={({ target }) => setLabels({ ...labels, [code]: target.value })}
            />
          </Field.Root>
        ))}
      </Stack>
      <Text color="fg.muted">
        {release ? text.inRelease : isProposal ? proposal.effect : timing}
      </Text>
    </Ask>
  );
}
