import { Registry } from 'monomer/blocks';
import { loadListing, webinarsAmong } from '../../features/media/library';
import { listOfType } from '../../features/media/query';
import { defineLoader } from '../kit';
import { chosenMedia, mediaGrid } from './index';
import { narrowSize, pageSize, shapes, type GridShape } from './shapes';

const grids = new Registry({ blocks: [mediaGrid] });
const shapesById: Record<string, GridShape> = shapes;
const listsByType: Record<string, GridShape['list']> = listOfType;

export const mediaGridLoaders = [
  defineLoader(mediaGrid, (entry, { content }) => {
    const variant = grids.match(entry)?.variant;
    const shape = shapesById[variant?.id ?? ''] ?? shapes['media-grid-search'];
    const chosenType = variant?.fields.includes('mediaType') ? entry.mediaType : undefined;
    const size = Math.max(narrowSize, pageSize(shape, entry.cardsPerPage));
    return loadListing(content, listsByType[chosenType ?? ''] ?? shape.list, size);
  }),
  defineLoader(chosenMedia, (entry, { content }) => webinarsAmong(entry.cards, content)),
];
