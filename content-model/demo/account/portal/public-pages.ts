import { feature, form, formBlock, menuItem, page, prose, t } from '../../writing';
import { slugOf } from '../public-pages';

const contactTitle = t('Fale conosco', 'Contáctenos', 'Contact us');
const contactSummary = t(
  'Escolha o assunto, e a mensagem vai direto para quem cuida dele.',
  'Elija el asunto, y el mensaje irá directo a quien se ocupa de él.',
  'Choose a subject, and your message goes straight to those who handle it.',
);

const disclaimer = prose(
  t(
    'Usamos os seus dados só para responder a este contato.',
    'Usamos sus datos solo para responder a este contacto.',
    'We use your details only to answer this request.',
  ),
);

export const contactForm = formBlock('contact-form', {
  variant: 'Contact Form',
  forms: [
    form('contact-form-common', { title: contactTitle, description: contactSummary, disclaimer }),
    form('contact-form-samples', {
      category: 'Amostras',
      description: t(
        'A amostra sai de Campinas em dois dias úteis, com o certificado de análise do lote.',
        'La muestra sale de Campinas en dos días hábiles, con el certificado de análisis del lote.',
        'A sample leaves Campinas within two working days, with the certificate of analysis of its lot.',
      ),
    }),
    form('contact-form-complaints', {
      category: 'Reclamacoes',
      description: t(
        'Informe o produto e o lote: com eles, a Qualidade reanalisa a contraprova no mesmo dia.',
        'Indique el producto y el lote: con ellos, Calidad reanaliza la contramuestra el mismo día.',
        'Name the product and the lot: with them, Quality retests the retained sample the same day.',
      ),
      successTitle: t('Reclamação registrada', 'Reclamación registrada', 'Complaint recorded'),
      successMessage: t(
        'A Qualidade responde em até 48 horas.',
        'Calidad responde en un plazo de 48 horas.',
        'Quality will answer within 48 hours.',
      ),
    }),
  ],
});

export const callUs = menuItem('contact-call', {
  name: t('Atendimento por telefone', 'Atención telefónica', 'Service by phone'),
  url: 'tel:+55-19-5550-0100',
});

export const writeToUs = menuItem('contact-write', {
  name: t('Atendimento por e-mail', 'Atención por correo', 'Service by email'),
  url: 'mailto:atendimento@quimora.example',
});

const samplesTitle = t('Peça amostras', 'Pida muestras', 'Request samples');
const specialistTitle = t(
  'Fale com um especialista',
  'Hable con un especialista',
  'Ask a specialist',
);

export const basket = feature('sample-basket', {
  variant: 'sample request floating box',
  title: samplesTitle,
  subtitle: t(
    'Escolha os produtos, e confira o endereço de entrega.',
    'Elija los productos, y revise la dirección de entrega.',
    'Choose the products, and check where they are to go.',
  ),
});

export const samplesPage = page('samples', {
  slug: t('amostras', 'muestras', 'samples'),
  title: samplesTitle,
  seoDescription: t(
    'Monte a sua lista de ingredientes, peça as amostras de uma vez e acompanhe cada uma até a entrega.',
    'Arme su lista de ingredientes, pida las muestras de una vez y siga cada una hasta la entrega.',
    'Build your list of ingredients, ask for the samples at once and follow each to your door.',
  ),
  blocks: [
    basket,
    formBlock('samples-without-account', {
      variant: 'Sample request form',
      forms: [
        form('samples-without-account-form', {
          title: t('Ainda não tem conta?', '¿Aún no tiene cuenta?', 'No account yet?'),
          description: t(
            'Peça um produto por aqui. Nossa equipe escreve para combinar a entrega.',
            'Pida un producto por aquí. Nuestro equipo le escribirá para acordar la entrega.',
            'Ask for one product here. Our team will write to arrange its delivery.',
          ),
          disclaimer,
        }),
      ],
    }),
  ],
});

const specialistSummary = t(
  'Conte a textura, o pH e o custo que procura. Quem responde é um químico do laboratório de aplicação.',
  'Cuéntenos la textura, el pH y el costo que busca. Le responde un químico del laboratorio de aplicación.',
  'Tell us the texture, the pH and the cost that you need. A chemist of the application laboratory answers.',
);

export const specialistPage = page('specialist', {
  slug: t('especialista', 'especialista', 'specialist'),
  title: specialistTitle,
  seoDescription: specialistSummary,
  blocks: [
    formBlock('specialist-request', {
      variant: 'Specialist request form',
      forms: [form('specialist-form', { description: specialistSummary, disclaimer })],
    }),
  ],
});

export const contactPage = page('contact-page', {
  slug: slugOf('contact'),
  title: contactTitle,
  seoDescription: contactSummary,
  blocks: [
    contactForm,
    feature('contact-cards', {
      variant: 'CONTACT',
      title: t('Outros caminhos', 'Otras vías', 'Other ways to reach us'),
      subtitle: t(
        'De segunda a sexta, das 8h às 18h, no horário de Brasília.',
        'De lunes a viernes, de 8:00 a 18:00, hora de Brasilia.',
        'Monday to Friday, 8:00 to 18:00, Brasília time.',
      ),
      buttonLabel: specialistTitle,
      buttonLink: '/especialista',
      externalLinks: [
        callUs,
        writeToUs,
        menuItem('contact-samples-link', { name: samplesTitle, page: samplesPage }),
      ],
    }),
  ],
});
