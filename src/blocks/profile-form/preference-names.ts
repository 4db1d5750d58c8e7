import { defineMessages, type Locale } from '../../messages';
import type { Flag, segmentFlags, Subject } from '../../portal/contracts/account-terms';

export type Preference = Flag | Subject | keyof typeof segmentFlags;

const names: Record<Preference, [portuguese: string, spanish: string, english: string]> = {
  personalCare: ['Cuidados pessoais', 'Cuidado personal', 'Personal Care'],
  lifeSciences: ['Ciências da vida', 'Ciencias de la vida', 'Life Sciences'],
  homeCare: ['Cuidados com o lar', 'Cuidado del hogar', 'Home Care'],

  Hair_Care_Professional__c: [
    'Cabelos: profissional',
    'Cabello: profesional',
    'Hair: professional',
  ],
  Hair_Care_Retail__c: ['Cabelos: varejo', 'Cabello: consumo', 'Hair: retail'],
  Hair_Care_Transformation__c: [
    'Cabelos: transformação',
    'Cabello: transformación',
    'Hair: transformation',
  ],
  Hair_Care_Scalp__c: ['Couro cabeludo', 'Cuero cabelludo', 'Scalp care'],
  Skin_Care_Body_Care__c: ['Pele: corpo', 'Piel: cuerpo', 'Skin: body'],
  Skin_Care_Face_Care__c: ['Pele: rosto', 'Piel: rostro', 'Skin: face'],
  Skin_Care_Bath_and_Body_Shower__c: ['Banho', 'Baño y ducha', 'Bath and shower'],
  Deodorants__c: ['Desodorantes', 'Desodorantes', 'Deodorants'],
  Men_s_Grooming__c: ['Cuidados masculinos', 'Cuidado masculino', 'Men’s grooming'],
  Make_up__c: ['Maquiagem', 'Maquillaje', 'Make-up'],
  Baby_and_Children__c: ['Bebês e crianças', 'Bebés y niños', 'Babies and children'],
  Antimicrobial_and_Preservative__c: [
    'Antimicrobianos e conservantes',
    'Antimicrobianos y conservantes',
    'Antimicrobials and preservatives',
  ],
  Sun_Care__c: ['Proteção solar', 'Protección solar', 'Sun care'],
  Oral_Care__c: ['Higiene oral', 'Higiene bucal', 'Oral care'],
  Pharma_Excipients__c: [
    'Excipientes farmacêuticos',
    'Excipientes farmacéuticos',
    'Pharma excipients',
  ],
  Pharma_API__c: ['Ativos farmacêuticos (IFA)', 'Principios activos (API)', 'Pharma actives (API)'],
  Nutraceutical_Excipients__c: [
    'Excipientes nutracêuticos',
    'Excipientes nutracéuticos',
    'Nutraceutical excipients',
  ],
  Nutraceuticals_Bioactive_substance__c: [
    'Substâncias bioativas',
    'Sustancias bioactivas',
    'Bioactive substances',
  ],
  Dosage_Forms_Solid__c: ['Formas sólidas', 'Formas sólidas', 'Solid dosage forms'],
  Dosage_Forms_Liquid__c: ['Formas líquidas', 'Formas líquidas', 'Liquid dosage forms'],
  Dosage_Forms_Semi_solids__c: ['Formas semissólidas', 'Formas semisólidas', 'Semi-solid forms'],
  Dosage_Forms_Inhalation__c: ['Formas inalatórias', 'Formas inhaladas', 'Inhalation forms'],
  Pet_Care__c: ['Cuidados com pets', 'Cuidado de mascotas', 'Pet care'],
  Vet__c: ['Veterinária', 'Veterinaria', 'Veterinary'],
  Laundry__c: ['Lavanderia', 'Lavandería', 'Laundry'],
  Surface_Care__c: ['Superfícies', 'Superficies', 'Surface care'],
  Toilet_Care__c: ['Sanitários', 'Sanitarios', 'Toilet care'],
  Dish_Washing_Hand_and_Automatic__c: ['Lava-louças', 'Lavavajillas', 'Dish washing'],

  NoticiasArtigos__c: ['Notícias e artigos', 'Noticias y artículos', 'News and articles'],
  Videos__c: ['Vídeos', 'Videos', 'Videos'],
  Podcasts__c: ['Podcasts', 'Pódcast', 'Podcasts'],
  Webinars__c: ['Webinars', 'Webinars', 'Webinars'],

  ContatoTelefone__c: ['Telefone', 'Teléfono', 'Phone call'],
  ContatoEmail__c: ['E-mail', 'Correo electrónico', 'Email'],
  ContatoWhatsApp__c: ['WhatsApp', 'WhatsApp', 'WhatsApp'],
  ContatoSMS__c: ['SMS', 'SMS', 'SMS'],
  ContatoPessoal__c: ['Visita presencial', 'Visita en persona', 'In person'],
  ContatoNaoSerContatado__c: [
    'Prefiro não ser contatado diretamente',
    'Prefiero que no me contacten directamente',
    'I prefer not to be contacted directly',
  ],

  Tendencies: ['Tendências', 'Tendencias', 'Trends'],
  Market: ['Mercado', 'Mercado', 'Market'],
  Sustainability: ['Sustentabilidade', 'Sostenibilidad', 'Sustainability'],
  Releases: ['Lançamentos', 'Lanzamientos', 'Releases'],
  Products: ['Produtos', 'Productos', 'Products'],
  Formulations: ['Formulações', 'Formulaciones', 'Formulations'],
  'Next events': ['Próximos eventos', 'Próximos eventos', 'Next events'],
  'News about the brand': ['Novidades da marca', 'Novedades de la marca', 'News about the brand'],
};

const columns = defineMessages<0 | 1 | 2>({ 'pt-BR': 0, es: 1, en: 2 });

export function preferenceName(preference: Preference, locale: Locale): string {
  return names[preference][columns[locale]];
}
