import {
  Box,
  Button,
  Field,
  Flex,
  Grid,
  Heading,
  HStack,
  IconButton,
  Input,
  Stack,
  Text,
} from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { LoadFailure } from '../frame/states';
import { StudioLink } from '../frame/studio-link';
import { defineTexts, useLanguage, useTexts } from '../language';
import { ShareSitePreview, sitePreviewUrl } from '../preview/site-preview';
import { timeZone } from '../publishing/scheduling';
import { readEvents, type CalendarEvent } from './calendar-events';
import { card } from './parts';
import { releaseTexts } from './texts';

const texts = defineTexts({
  en: {
    previous: 'Previous month',
    next: 'Next month',
    empty: 'Nothing goes out this month.',
    zone: (zone: string) => `Times are in ${zone}.`,
    does: { publish: 'Publishes', unpublish: 'Unpublishes', published: 'Published' },
    onDate: 'See the site on a date',
    onDateHint: 'With all that is scheduled by then.',
  },
  pt: {
    previous: 'Mês anterior',
    next: 'Próximo mês',
    empty: 'Nada sai neste mês.',
    zone: (zone) => `Horários de ${zone}.`,
    does: { publish: 'Publica', unpublish: 'Despublica', published: 'Publicado' },
    onDate: 'Ver o site em uma data',
    onDateHint: 'Com tudo o que estiver agendado até lá.',
  },
  es: {
    previous: 'Mes anterior',
    next: 'Mes siguiente',
    empty: 'No sale nada este mes.',
    zone: (zone) => `Horas de ${zone}.`,
    does: { publish: 'Se publica', unpublish: 'Se despublica', published: 'Publicado' },
    onDate: 'Ver el sitio en una fecha',
    onDateHint: 'Con todo lo programado hasta entonces.',
  },
});

const palettes = { publish: 'purple', unpublish: 'orange', published: 'green' };

function Day({
  day,
  events,
  isInMonth,
}: {
  day: Date;
  events: CalendarEvent[];
  isInMonth: boolean;
}): ReactNode {
  const language = useLanguage();
  const { does } = useTexts(texts);
  const isToday = day.toDateString() === new Date().toDateString();
  return (
    <Stack
      as="li"
      display={{ base: events.length > 0 ? 'flex' : 'none', md: 'flex' }}
      gap="1"
      minHeight={{ md: '24' }}
      minWidth="0"
      padding="2"
      bg={isInMonth ? 'bg' : 'bg.subtle'}
    >
      <Text hideFrom="md" fontWeight="medium">
        {day.toLocaleDateString(language, { weekday: 'long', day: 'numeric', month: 'long' })}
      </Text>
      <Text
        hideBelow="md"
        alignSelf="start"
        paddingX="1.5"
        rounded="full"
        aria-current={isToday ? 'date' : undefined}
        {...(isToday ? { bg: 'fg', color: 'bg' } : { color: 'fg.muted' })}
      >
        {day.getDate()}
      </Text>
      {events.map((event) => (
        <StudioLink
          key={event.key}
          href={event.href}
          title={event.title}
          colorPalette={palettes[event.does]}
          paddingX="2"
          paddingY="1"
          rounded="xs"
          bg="colorPalette.subtle"
          color="colorPalette.fg"
          _hover={{ bg: 'colorPalette.muted' }}
        >
          <Text textStyle="xs">
            {does[event.does]}{' '}
            {new Date(event.time).toLocaleTimeString(language, { timeStyle: 'short' })}
          </Text>
          <Text fontWeight="medium" lineClamp={2}>
            {event.title}
          </Text>
        </StudioLink>
      ))}
    </Stack>
  );
}

function SiteOnDate(): ReactNode {
  const text = useTexts(texts);
  const { preview } = useTexts(releaseTexts);
  const [value, setValue] = useState('');
  const at = Number.isNaN(Date.parse(value)) ? undefined : new Date(value).toISOString();
  return (
    <Field.Root {...card} padding="4">
      <Field.Label>{text.onDate}</Field.Label>
      <Flex gap="2" wrap="wrap">
        <Input
          size="sm"
          width="60"
          type="datetime-local"
          value={value}
          onChange={({ target }) => setValue(target.value)}
        />
        {at && (
          <>
            <Button asChild size="sm" variant="outline">
              <a href={sitePreviewUrl({ at })} target="_blank" rel="noreferrer">
                <Eye /> {preview}
              </a>
            </Button>
            <ShareSitePreview at={at} />
          </>
        )}
      </Flex>
      <Field.HelperText>{text.onDateHint}</Field.HelperText>
    </Field.Root>
  );
}

/** A month in weeks from Monday, which a narrow screen shows as a list of its busy days. */
export function Calendar(): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const language = useLanguage();
  const [ahead, setAhead] = useState(0);
  const today = new Date();
  const first = new Date(today.getFullYear(), today.getMonth() + ahead, 1);
  const lead = (first.getDay() + 6) % 7;
  const dayAt = (index: number): Date =>
    new Date(first.getFullYear(), first.getMonth(), 1 - lead + index);
  const length =
    Math.ceil((lead + new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate()) / 7) * 7;
  const days = Array.from({ length }, (_, index) => dayAt(index));
  const {
    data: events,
    error,
    mutate,
  } = useSWR<CalendarEvent[], Error>(
    ['calendar', ahead],
    () => readEvents(studio, dayAt(0), dayAt(length)),
    { dedupingInterval: 0 },
  );
  if (error) return <LoadFailure retry={() => void mutate()} />;
  return (
    <Stack gap="3">
      <HStack>
        <Heading
          as="h2"
          size="xl"
          fontWeight="normal"
          flex="1"
          aria-live="polite"
          _firstLetter={{ textTransform: 'uppercase' }}
        >
          {first.toLocaleDateString(language, { month: 'long', year: 'numeric' })}
        </Heading>
        <IconButton
          size="sm"
          variant="outline"
          aria-label={text.previous}
          onClick={() => setAhead(ahead - 1)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          size="sm"
          variant="outline"
          aria-label={text.next}
          onClick={() => setAhead(ahead + 1)}
        >
          <ChevronRight />
        </IconButton>
      </HStack>
      <Box aria-busy={!events}>
        <Grid hideBelow="md" templateColumns="repeat(7, 1fr)" color="fg.muted" aria-hidden>
          {days.slice(0, 7).map((day) => (
            <Text key={day.getDay()} paddingX="3.5" paddingBottom="1">
              {day.toLocaleDateString(language, { weekday: 'short' })}
            </Text>
          ))}
        </Grid>
        <Grid
          as="ol"
          hideBelow={events?.length ? undefined : 'md'}
          templateColumns={{ base: '1fr', md: 'repeat(7, 1fr)' }}
          gap="1px"
          {...card}
          bg="border"
          overflow="hidden"
        >
          {days.map((day) => (
            <Day
              key={day.getTime()}
              day={day}
              isInMonth={day.getMonth() === first.getMonth()}
              events={(events ?? []).filter(
                ({ time }) => new Date(time).toDateString() === day.toDateString(),
              )}
            />
          ))}
        </Grid>
      </Box>
      <Text color="fg.muted">
        {events?.length === 0 ? text.empty : text.zone(timeZone().replaceAll('_', ' '))}
      </Text>
      {studio.can.releases && <SiteOnDate />}
    </Stack>
  );
}
