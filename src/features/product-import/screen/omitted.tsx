import { Box, Link, List } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import type { OmittedProduct } from '../export';
import type { ScreenTexts } from './texts';
import { productsPath } from './use-import';

async function read(url: string): Promise<OmittedProduct[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The request failed with status ${response.status}.`);
  const products: OmittedProduct[] = await response.json();
  return products;
}

/** Names the products that an exported sheet lacks. */
export function Omitted({ texts }: { texts: ScreenTexts }): ReactNode {
  const { data = [] } = useSWR(`${productsPath}?omitted`, read, { revalidateOnFocus: false });
  if (data.length === 0) return null;
  return (
    <Box as="details" color="fg.muted" marginTop="-3">
      <Box as="summary" cursor="pointer">
        {texts.omitted(data.length)}
      </Box>
      <List.Root paddingTop="2" paddingStart="5">
        {data.map(({ id, name, why }) => (
          <List.Item key={id}>
            <Link variant="underline" href={`/studio/entries/${id}`}>
              {name}
            </Link>{' '}
            ({texts[why]})
          </List.Item>
        ))}
      </List.Root>
    </Box>
  );
}
