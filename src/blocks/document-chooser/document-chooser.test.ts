import { expect, test } from 'vitest';
import { renderEntry } from '../../../tests/support/render';
import { sample } from '../kit';

test('a card’s own type, not its place, says what its link asks for', async () => {
  const cards = [
    sample('card', { title: 'Certificates', documentType: 'certification' }),
    sample('card', {
      title: 'R&D',
      documentType: 'legal',
      buttonLink: '/en/papers?sort=desc#list',
    }),
    sample('card', { title: 'Products', documentType: 'Product' }),
  ];
  const body = await renderEntry(
    sample('cardContainer', { variant: 'Document-type chooser', cards }),
  );
  expect([...body.querySelectorAll('a')].map((link) => link.getAttribute('href'))).toEqual([
    '/en/documents?type=certification&prod=Certificates&term=certificacoes',
    '/en/papers?sort=desc&type=legal&prod=R%26D&term=documentos+legais#list',
    '/en/documents?type=Product&prod=Products',
  ]);
});
