import { Badge, Box, Center, chakra, Grid, Heading, Spinner, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fold } from '../../../shared/fold';
import { useStudio } from '../../context';
import { useTexts } from '../../language';
import type { StudioVariant } from '../../../engine/blocks/studio-variants';
import { NoMatch } from './picker-dialog';
import { pickerTexts } from './texts';
import { VariantPicture } from './variant-picture';

interface Choosing {
  /** The variant that the block has now. */
  current?: StudioVariant;
  /** The variant that is being created. */
  adding?: StudioVariant;
  onChoose: (variant: StudioVariant) => void;
}

/** The variants that hold every word of the search, by content type. */
export function VariantGrid({
  variants,
  search,
  ...choosing
}: Choosing & { variants: readonly StudioVariant[]; search: string }): ReactNode {
  const { space } = useStudio();
  const typeName = (id: string): string => space.typeById(id)?.name ?? id;
  const words = fold(search).split(/\s+/);
  const found = variants.filter(({ label, name, type }) => {
    const text = fold(`${label} ${name} ${typeName(type)}`);
    return words.every((word) => text.includes(word));
  });
  if (found.length === 0) return <NoMatch />;

  return (
    <Stack gap="8">
      {[...new Set(found.map(({ type }) => type))].map((type) => (
        <section key={type}>
          <Heading as="h3" textStyle="md" mb="3">
            {typeName(type)}
          </Heading>
          <Grid
            as="ul"
            gap="4"
            templateColumns={{
              base: 'repeat(2, minmax(0, 1fr))',
              md: 'repeat(auto-fill, minmax(14rem, 1fr))',
            }}
          >
            {found
              .filter((variant) => variant.type === type)
              .map((variant) => (
                <VariantCard key={variant.id} variant={variant} {...choosing} />
              ))}
          </Grid>
        </section>
      ))}
    </Stack>
  );
}

function VariantCard({
  variant,
  current,
  adding,
  onChoose,
}: Choosing & { variant: StudioVariant }): ReactNode {
  const text = useTexts(pickerTexts);
  return (
    <Box
      as="li"
      position="relative"
      overflow="hidden"
      bg="bg"
      rounded="md"
      borderWidth="1px"
      borderColor={variant === current ? 'fg' : 'border'}
      opacity={adding && adding !== variant ? 0.5 : 1}
      _hover={{ borderColor: 'fg' }}
      css={{ '&:has(:focus-visible)': { outline: '2px solid', outlineOffset: '2px' } }}
    >
      <VariantPicture id={variant.id} />
      <chakra.button
        type="button"
        width="full"
        px="3"
        py="2"
        textAlign="start"
        fontWeight="medium"
        outline="none"
        cursor={adding ? 'progress' : 'pointer'}
        aria-disabled={adding !== undefined}
        _after={{ content: '""', position: 'absolute', inset: 0 }}
        onClick={() => onChoose(variant)}
      >
        {variant.label} {variant === current && <Badge variant="solid">{text.current}</Badge>}
      </chakra.button>
      {variant === adding && (
        <Center role="status" position="absolute" inset="0" gap="2" bg="bg/90" fontWeight="medium">
          <Spinner size="sm" /> {text.adding}
        </Center>
      )}
    </Box>
  );
}
