import { Droplets, Feather, Nut, Pill, ShieldCheck, Sparkles, Waves } from 'lucide-react';
import type { KeyOf, productClass } from '../catalogue';
import { card, cardBlock, icon, t, type Translated } from '../writing';

function listing(key: KeyOf<typeof productClass>): { buttonLabel: Translated; buttonLink: string } {
  const buttonLabel = t('Ver a linha', 'Ver la línea', 'See the range');
  return { buttonLabel, buttonLink: `/produtos?productClass=${key}` };
}

export const ingredients = cardBlock('ingredients', {
  variant: 'Icon card carousel',
  anchorId: 'ingredientes',
  topHeading: t('Ingredientes', 'Ingredientes', 'Ingredients'),
  title: t('Comece pela função', 'Empiece por la función', 'Start from the job to be done'),
  description: t(
    'Sete linhas, cada uma com faixa de uso, compatibilidades e fórmulas de partida já testadas.',
    'Siete líneas, cada una con su rango de uso, sus compatibilidades y fórmulas de partida ya probadas.',
    'Seven ranges, each with its use levels, its compatibilities and starting formulas that we have tested.',
  ),
  cards: [
    card('range-emulsifiers', {
      ...listing('emulsifier'),
      title: t('Emulsionantes', 'Emulsionantes', 'Emulsifiers'),
      icon: icon('droplets', Droplets),
      description: t(
        '<strong>Quimulsa L10</strong> (Polyglyceryl-10 Laurate) forma loções óleo em água sem aquecimento.',
        '<strong>Quimulsa L10</strong> (Polyglyceryl-10 Laurate) forma lociones de aceite en agua sin calentar.',
        '<strong>Quimulsa L10</strong> (Polyglyceryl-10 Laurate) makes oil-in-water lotions with no heating.',
      ),
    }),
    card('range-emollients', {
      ...listing('emollient'),
      title: t('Emolientes', 'Emolientes', 'Emollients'),
      icon: icon('feather', Feather),
      description: t(
        '<strong>Quimoleve CC</strong> (Coco-Caprylate/Caprate) espalha rápido e deixa um toque seco.',
        '<strong>Quimoleve CC</strong> (Coco-Caprylate/Caprate) se extiende rápido y deja un tacto seco.',
        '<strong>Quimoleve CC</strong> (Coco-Caprylate/Caprate) spreads fast and leaves a dry finish.',
      ),
    }),
    card('range-surfactants', {
      ...listing('surfactant'),
      title: t('Tensoativos', 'Tensioactivos', 'Surfactants'),
      icon: icon('sparkles', Sparkles),
      description: t(
        '<strong>Quimosurf DG</strong> (Decyl Glucoside) é não iônico, suave e faz espuma em água dura.',
        '<strong>Quimosurf DG</strong> (Decyl Glucoside) es no iónico, suave y hace espuma en agua dura.',
        '<strong>Quimosurf DG</strong> (Decyl Glucoside) is non-ionic and mild, and foams in hard water.',
      ),
    }),
    card('range-preservatives', {
      ...listing('preservative'),
      title: t('Conservantes', 'Conservantes', 'Preservatives'),
      icon: icon('shield', ShieldCheck),
      description: t(
        '<strong>Quimoguard PC</strong> (Phenoxyethanol (and) Caprylyl Glycol) protege de pH 4 a 8.',
        '<strong>Quimoguard PC</strong> (Phenoxyethanol (and) Caprylyl Glycol) protege de pH 4 a 8.',
        '<strong>Quimoguard PC</strong> (Phenoxyethanol (and) Caprylyl Glycol) protects from pH 4 to 8.',
      ),
    }),
    card('range-thickeners', {
      ...listing('thickener'),
      title: t('Espessantes', 'Espesantes', 'Thickeners'),
      icon: icon('waves', Waves),
      description: t(
        '<strong>Quimogel X</strong> (Xanthan Gum) dá corpo a partir de 0,2% e tolera sais.',
        '<strong>Quimogel X</strong> (Xanthan Gum) da cuerpo desde el 0,2% y tolera las sales.',
        '<strong>Quimogel X</strong> (Xanthan Gum) gives body from 0.2% and tolerates salts.',
      ),
    }),
    card('range-butters', {
      ...listing('lipid'),
      title: t('Óleos e manteigas', 'Aceites y mantecas', 'Oils and butters'),
      icon: icon('nut', Nut),
      description: t(
        '<strong>Quimflora CP</strong> (Theobroma Grandiflorum Seed Butter) funde ao contato com a pele.',
        '<strong>Quimflora CP</strong> (Theobroma Grandiflorum Seed Butter) se funde al contacto con la piel.',
        '<strong>Quimflora CP</strong> (Theobroma Grandiflorum Seed Butter) melts on contact with skin.',
      ),
    }),
    card('range-excipients', {
      ...listing('excipient'),
      title: t('Excipientes', 'Excipientes', 'Excipients'),
      icon: icon('pill', Pill),
      description: t(
        '<strong>Quimocel 102</strong> (Microcrystalline Cellulose) flui bem na compressão direta.',
        '<strong>Quimocel 102</strong> (Microcrystalline Cellulose) fluye bien en la compresión directa.',
        '<strong>Quimocel 102</strong> (Microcrystalline Cellulose) flows well in direct compression.',
      ),
    }),
  ],
});
