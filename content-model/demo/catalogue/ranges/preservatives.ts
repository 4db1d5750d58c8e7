import { t } from '../../writing';
import { range } from '../ingredient';

const preservative = range('preservative');

export const pc = preservative({
  number: 131,
  name: 'Quimoguard PC',
  inci: 'Phenoxyethanol (and) Caprylyl Glycol',
  cas: '122-99-6; 1117-86-8',
  smiles: 'OCCOc1ccccc1.CCCCCCC(O)CO',
  slogan: t(
    'Amplo espectro em um só líquido',
    'Amplio espectro en un solo líquido',
    'Broad spectrum in one liquid',
  ),
  description: t(
    'O glicol enfraquece a membrana e o fenoxietanol faz o resto. Adicione abaixo de 80 °C.',
    'El glicol debilita la membrana y el fenoxietanol hace el resto. Añádalo por debajo de 80 °C.',
    'The glycol weakens the membrane and phenoxyethanol does the rest. Add it below 80 °C.',
  ),
  chemistry: t(
    'Éter aromático com um diol C8',
    'Éter aromático con un diol C8',
    'An aromatic ether with a C8 diol',
  ),
  pH: '4-8',
  use: '0.5-1.5%',
  traits: ['liquid', 'glycols', 'synthetic'],
  serves: ['protection', 'face', 'body'],
  benefits: ['microbial', 'cold'],
  standards: ['vegan', 'halal'],
});

export const sb = preservative({
  number: 132,
  name: 'Quimoguard SB',
  inci: 'Sodium Benzoate',
  cas: '532-32-1',
  dcb: 'benzoato de sódio',
  smiles: 'O=C([O-])c1ccccc1.[Na+]',
  slogan: t(
    'Conservação simples para fórmulas ácidas',
    'Conservación sencilla para fórmulas ácidas',
    'Simple preservation for acidic formulas',
  ),
  description: t(
    'Só a forma ácida age, então a eficácia depende do pH. Dissolva antes de acidificar.',
    'Solo actúa la forma ácida, así que la eficacia depende del pH. Disuélvalo antes de acidificar.',
    'Only the free acid works, so its effect hangs on pH. Dissolve it before you acidify.',
  ),
  chemistry: t(
    'Sal sódico do ácido benzoico',
    'Sal sódica del ácido benzoico',
    'Sodium salt of benzoic acid',
  ),
  pH: '3-5.5',
  use: '0.1-0.5%',
  traits: ['crystals', 'water', 'synthetic'],
  serves: ['protection', 'shampoos', 'oral', 'dishes'],
  benefits: ['microbial'],
  standards: ['cosmos', 'usp', 'kosher'],
});

export const ks = preservative({
  number: 133,
  name: 'Quimoguard KS',
  inci: 'Potassium Sorbate',
  cas: '24634-61-5',
  dcb: 'sorbato de potássio',
  smiles: 'C/C=C/C=C/C(=O)[O-].[K+]',
  slogan: t('Contra bolores e leveduras', 'Contra mohos y levaduras', 'Against moulds and yeasts'),
  description: t(
    'De grau alimentício, completa o benzoato. Proteja da luz e use um quelante para que não amarele.',
    'De grado alimentario, complementa al benzoato. Protéjalo de la luz y use un quelante para que no amarillee.',
    'A food-grade partner for benzoate. Keep it from light and add a chelator so that it does not yellow.',
  ),
  chemistry: t(
    'Sal potássico do ácido sórbico',
    'Sal potásica del ácido sórbico',
    'Potassium salt of sorbic acid',
  ),
  pH: '3-5.5',
  use: '0.1-0.5%',
  traits: ['crystals', 'water', 'synthetic'],
  serves: ['protection', 'supplements', 'oral'],
  benefits: ['microbial'],
  standards: ['cosmos', 'usp', 'kosher'],
});

export const hd = preservative({
  number: 134,
  name: 'Quimoguard HD',
  inci: '1,2-Hexanediol',
  cas: '6920-22-5',
  smiles: 'CCCCC(O)CO',
  slogan: t(
    'Protege sem turvar o sérum',
    'Protege sin enturbiar el sérum',
    'Protects without clouding a serum',
  ),
  description: t(
    'Diol miscível com água que reforça qualquer conservante e independe do pH.',
    'Diol miscible con agua que refuerza cualquier conservante y no depende del pH.',
    'A water-miscible diol that boosts any preservative, whatever the pH.',
  ),
  chemistry: t('Diol vicinal C6', 'Diol vecinal C6', 'Vicinal C6 diol'),
  pH: '3-10',
  use: '0.5-3%',
  traits: ['liquid', 'water', 'synthetic'],
  serves: ['protection', 'face', 'eyes'],
  benefits: ['microbial', 'hydration'],
  standards: ['vegan'],
});

export const bd = preservative({
  number: 135,
  name: 'Quimoguard BD',
  inci: 'Benzyl Alcohol (and) Dehydroacetic Acid',
  cas: '100-51-6; 520-45-6',
  smiles: 'OCc1ccccc1.CC(=O)C1C(=O)C=C(C)OC1=O',
  slogan: t(
    'Aceito em cosméticos naturais',
    'Aceptado en cosmética natural',
    'Accepted in natural cosmetics',
  ),
  description: t(
    'Cobre bactérias e fungos com duas substâncias que as certificadoras permitem. Tem leve odor de amêndoa.',
    'Cubre bacterias y hongos con dos sustancias que las certificadoras permiten. Tiene un leve olor a almendra.',
    'It covers bacteria and fungi with two substances that certifiers allow. It smells faintly of almond.',
  ),
  chemistry: t(
    'Álcool aromático com um ácido orgânico',
    'Alcohol aromático con un ácido orgánico',
    'An aromatic alcohol with an organic acid',
  ),
  pH: '3-5.5',
  use: '0.5-1%',
  traits: ['liquid', 'glycols', 'synthetic'],
  serves: ['protection', 'body', 'bath'],
  benefits: ['microbial'],
  standards: ['cosmos', 'vegan'],
});

export const eg = preservative({
  number: 136,
  name: 'Quimoguard EG',
  inci: 'Ethylhexylglycerin',
  cas: '70445-33-9',
  smiles: 'CCCCC(CC)COCC(O)CO',
  slogan: t(
    'Menos odor, menos conservante',
    'Menos olor, menos conservante',
    'Less odour, less preservative',
  ),
  description: t(
    'Inibe as bactérias que causam odor e permite reduzir a dose de fenoxietanol.',
    'Inhibe las bacterias que causan olor y permite reducir la dosis de fenoxietanol.',
    'It holds back the bacteria behind body odour and lets you lower the dose of phenoxyethanol.',
  ),
  chemistry: t(
    'Éter alquílico de glicerol',
    'Éter alquílico de glicerol',
    'Alkyl ether of glycerol',
  ),
  pH: '3-10',
  use: '0.3-1%',
  traits: ['liquid', 'glycols', 'synthetic'],
  serves: ['protection', 'deodorants'],
  benefits: ['microbial', 'feel'],
  standards: ['vegan', 'halal'],
});
