import { Box, Flex, Grid, Tabs, useMediaQuery } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';
import type { Pane, View } from './use-view';

const texts = defineTexts<Record<Pane, string>>({
  en: { outline: 'Outline', preview: 'Preview', fields: 'Fields' },
  pt: { outline: 'Estrutura', preview: 'Página', fields: 'Campos' },
  es: { outline: 'Estructura', preview: 'Página', fields: 'Campos' },
});

const widths = { outline: '18rem', preview: 'minmax(0, 1fr)', fields: 'clamp(23rem, 27vw, 32rem)' };
const order = ['outline', 'preview', 'fields'] as const;

const idOf = (pane: string): string => `pane-${pane}`;

interface Props extends Record<Pane, ReactElement | false> {
  view: View;
}

/** Side by side on a wide screen, else as tabs. All stay mounted, so the preview never reloads. */
export function Panes({ view, ...content }: Props): ReactNode {
  const names = useTexts(texts);
  const [isWide] = useMediaQuery(['(min-width: 1200px)'], { ssr: false });
  const panes = order.filter((pane) => content[pane]);

  return (
    <Flex direction="column" flex="1" minHeight="0">
      {!isWide && (
        <Tabs.Root
          fitted
          size="sm"
          bg="bg"
          value={view.pane}
          ids={{ content: idOf }}
          onValueChange={({ value }) =>
            view.setPane(panes.find((pane) => pane === value) ?? 'fields')
          }
        >
          <Tabs.List>
            {panes.map((pane) => (
              <Tabs.Trigger key={pane} value={pane}>
                {names[pane]}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </Tabs.Root>
      )}
      <Grid
        flex="1"
        minHeight="0"
        templateRows="minmax(0, 1fr)"
        templateColumns={isWide ? panes.map((pane) => widths[pane]).join(' ') : widths.preview}
      >
        {panes.map((pane) => {
          const isBehind = !isWide && pane !== view.pane;
          return (
            <Box
              key={pane}
              id={idOf(pane)}
              role={isWide ? 'region' : 'tabpanel'}
              aria-label={names[pane]}
              inert={isBehind}
              visibility={isBehind ? 'hidden' : undefined}
              gridArea={isWide ? undefined : '1 / 1'}
              bg={pane === 'preview' ? 'bg.muted' : 'bg'}
              borderInlineWidth={isWide && pane === 'preview' ? '1px' : undefined}
            >
              {content[pane]}
            </Box>
          );
        })}
      </Grid>
    </Flex>
  );
}
