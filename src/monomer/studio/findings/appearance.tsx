import { Box, Center, Grid, Image, Stack, Text, Wrap } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { decodePath } from '../../engine/paths';
import type { Appearance } from '../../engine/preview/page-report';
import { truncate } from '../../shared/truncate';
import { useTexts } from '../language';
import { FieldLink, type Showing } from '../publishing/field-link';
import type { PageCheck } from './check-page';
import { pageCheckTexts } from './page-check-texts';

/** About where search engines cut. They go by width, so it is never exact. */
const cutAt = { title: 60, description: 155 };

const parts = ['title', 'description', 'image'] as const;

function Figure({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <Stack as="figure" gap="1" minWidth="0">
      <Text as="figcaption" color="fg.muted" textStyle="xs">
        {caption}
      </Text>
      <Box borderWidth="1px" rounded="md" overflow="hidden" overflowWrap="anywhere">
        {children}
      </Box>
    </Stack>
  );
}

interface Props extends Showing, Pick<PageCheck, 'fields'> {
  appearance: Appearance;
  locale: string;
}

/** The search result and the social card, from the page's own metadata. */
export function PageAppearance({ appearance, fields, locale, onShowField }: Props): ReactNode {
  const text = useTexts(pageCheckTexts);
  const { title, description, siteName, image } = appearance;
  const { host = location.host, pathname = '' } = URL.parse(appearance.url ?? '') ?? {};
  const trail = [host, ...decodePath(pathname).split('/').filter(Boolean)].join(' › ');
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', sm: '3fr 2fr' }} gap="3" alignItems="start">
      <Stack gap="2" minWidth="0">
        <Figure caption={text.search}>
          <Box p="3">
            <Text textStyle="xs">{siteName}</Text>
            <Text textStyle="xs" color="fg.muted" truncate>
              {trail}
            </Text>
            <Text lang={locale} textStyle="md" color="blue.fg" my="1">
              {truncate(title, cutAt.title)}
            </Text>
            {description ? (
              <Text lang={locale} textStyle="xs" color="fg.muted">
                {truncate(description, cutAt.description)}
              </Text>
            ) : (
              <Text textStyle="xs" color="fg.muted" fontStyle="italic">
                {text.noDescription}
              </Text>
            )}
          </Box>
        </Figure>
        <Wrap columnGap="3" rowGap="2" color="fg.muted" textStyle="xs">
          {parts.map((part) => {
            const address = fields[part];
            return (
              address && (
                <FieldLink key={part} {...{ address, onShowField }}>
                  {text.edit[part]}
                </FieldLink>
              )
            );
          })}
          {!fields.image && <Text width="full">{text.firstImage}</Text>}
        </Wrap>
      </Stack>
      <Figure caption={text.social}>
        {image ? (
          <Image
            src={image.url}
            alt={image.alt ?? ''}
            aspectRatio="1200 / 630"
            width="full"
            bg="bg.muted"
          />
        ) : (
          <Center py="6" bg="bg.muted" color="fg.muted" textStyle="xs">
            {text.noImage}
          </Center>
        )}
        <Box p="2" textStyle="xs" borderTopWidth="1px">
          <Text color="fg.muted" truncate>
            {host}
          </Text>
          <Text lang={locale} fontWeight="medium" lineClamp={2}>
            {title}
          </Text>
          <Text lang={locale} color="fg.muted" lineClamp={1}>
            {description}
          </Text>
        </Box>
      </Figure>
    </Grid>
  );
}
