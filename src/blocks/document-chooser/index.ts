import type { ArtworkName } from '../../features/artwork/artwork';
import { defineBlock, sample, type CardEntry } from '../kit';
import { html, picture } from '../sample-values';
import { DocumentChooser } from './document-chooser';

function choice(title: string, documentType: string, text: string, image: ArtworkName): CardEntry {
  return sample('card', { title, documentType, description: html(text), images: [picture(image)] });
}

export const documentChooser = defineBlock({
  type: 'cardContainer',
  view: DocumentChooser,
  variants: {
    'Document-type chooser': {
      id: 'document-type-chooser',
      label: 'Choice of document type',
      fields: ['title', 'description', 'buttonLabel', 'buttonLink', 'cards'],
      sample: sample('cardContainer', {
        title: 'Which documents do you need?',
        buttonLabel: 'Go back',
        cards: [
          choice('Products', 'Product', 'Technical and safety data sheets.', 'molecules-forest-7'),
          choice('Formulations', 'Formulation', 'Recipes with their procedure.', 'droplets-sage-7'),
          choice('Legal documents', 'legal', 'Licences, terms and statements.', 'contours-clay-7'),
          choice(
            'Certifications',
            'certification',
            'Halal, kosher and custody.',
            'lattice-lagoon-7',
          ),
        ],
      }),
    },
  },
});
