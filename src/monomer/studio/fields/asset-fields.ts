import type { Field } from '../../shared/content-type';
import { defineTexts } from '../language';

export interface DescribedField {
  field: Field;
  help?: string;
}

type Words = [name: string, help?: string];

function described(id: string, type: Field['type'], [name, help]: Words): DescribedField {
  return { field: { id, name, type, localized: true }, help };
}

function fields(file: Words, title: Words, description: Words) {
  return {
    file: described('file', 'Object', file),
    title: described('title', 'Symbol', title),
    description: described('description', 'Text', description),
  };
}

/** Assets have no content type, so their three fields are described here. */
export const assetFields = defineTexts({
  en: fields(
    ['File'],
    ['Title', 'The name that editors search for.'],
    ['Alt text', 'Says what the picture shows, for those who cannot see it.'],
  ),
  pt: fields(
    ['Arquivo'],
    ['Título', 'O nome pelo qual os editores procuram.'],
    ['Texto alternativo', 'Diz o que a imagem mostra, para quem não pode vê-la.'],
  ),
  es: fields(
    ['Archivo'],
    ['Título', 'El nombre por el que buscan los editores.'],
    ['Texto alternativo', 'Dice qué muestra la imagen, para quien no puede verla.'],
  ),
});
