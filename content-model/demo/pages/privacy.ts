import { banner, list, page, passage, pdf, prose, t, textBlock } from '../writing';

const title = t('Política de privacidade', 'Política de privacidad', 'Privacy policy');

const summary = t(
  'Quais dados pessoais a Quimora guarda, para quê, por quanto tempo e como você pode vê-los ou apagá-los.',
  'Qué datos personales guarda Quimora, para qué, por cuánto tiempo y cómo puede verlos o borrarlos.',
  'Which personal data Quimora keeps, why, for how long, and how you can see or erase it.',
);

const clauses = [
  {
    id: 'controller',
    title: t('Quem cuida dos seus dados', 'Quién cuida sus datos', 'Who looks after your data'),
    text: t(
      'A Quimora, com sede em Campinas, São Paulo, é a controladora dos dados coletados neste site, nos termos da Lei Geral de Proteção de Dados (Lei nº 13.709/2018).',
      'Quimora, con sede en Campinas, São Paulo, es la responsable de los datos recogidos en este sitio, conforme a la Ley General de Protección de Datos de Brasil (Ley 13.709/2018).',
      'Quimora, based in Campinas, São Paulo, is the controller of the data collected on this site, under Brazil’s General Data Protection Law (Law 13,709/2018).',
    ),
  },
  {
    id: 'data',
    title: t('O que coletamos e por quê', 'Qué recogemos y por qué', 'What we collect, and why'),
    text: t(
      'Quando você nos escreve ou pede uma amostra, guardamos nome, empresa, e-mail, telefone e endereço de entrega. Usamos esses dados para responder, enviar o pedido e avisar se um lote que você recebeu for recolhido.',
      'Cuando nos escribe o pide una muestra, guardamos su nombre, empresa, correo, teléfono y dirección de entrega. Los usamos para responderle, enviar el pedido y avisarle si se retira un lote que recibió.',
      'When you write to us or request a sample, we keep your name, company, e-mail, phone number and delivery address. We use them to reply, to ship the request and to tell you if a lot that you received is recalled.',
    ),
  },
  {
    id: 'cookies',
    title: t('Cookies e vídeos', 'Cookies y videos', 'Cookies and videos'),
    text: t(
      'O site guarda no seu navegador apenas o necessário para funcionar, como a sua resposta ao aviso de cookies. Só medimos visitas se você aceitar. Um vídeo só contata o YouTube depois que você clica para assistir.',
      'El sitio guarda en su navegador solo lo necesario para funcionar, como su respuesta al aviso de cookies. Solo medimos las visitas si usted acepta. Un video solo contacta a YouTube cuando usted hace clic para verlo.',
      'The site stores in your browser only what it needs to work, such as your answer to the cookie notice. We measure visits only if you accept. A video contacts YouTube only after you click to play it.',
    ),
  },
  {
    id: 'sharing',
    title: t('Com quem compartilhamos', 'Con quién los compartimos', 'Whom we share it with'),
    text: t(
      'Com a transportadora que faz a entrega, com o distribuidor que atende o seu país e com autoridades, quando a lei exige. Não vendemos dados pessoais.',
      'Con la transportadora que hace la entrega, con el distribuidor que atiende su país y con las autoridades, cuando la ley lo exige. No vendemos datos personales.',
      'With the carrier that makes the delivery, the distributor that serves your country, and the authorities when the law requires it. We do not sell personal data.',
    ),
  },
  {
    id: 'retention',
    title: t('Por quanto tempo', 'Por cuánto tiempo', 'For how long'),
    text: t(
      'Mensagens ficam guardadas por dois anos. Registros de amostras e pedidos ficam por cinco, para que cada lote possa ser rastreado. Depois disso, são apagados.',
      'Los mensajes se conservan dos años. Los registros de muestras y pedidos, cinco, para poder rastrear cada lote. Después se borran.',
      'Messages are kept for two years. Records of samples and orders are kept for five, so that every lot can be traced. After that they are erased.',
    ),
  },
  {
    id: 'rights',
    title: t('Seus direitos', 'Sus derechos', 'Your rights'),
    text: t(
      'Você pode pedir uma cópia dos seus dados, corrigi-los, apagá-los ou retirar um consentimento. Escreva para privacidade@quimora.example; respondemos em até 15 dias.',
      'Puede pedir una copia de sus datos, corregirlos, borrarlos o retirar un consentimiento. Escriba a privacidade@quimora.example; respondemos en un máximo de 15 días.',
      'You may ask for a copy of your data, correct it, erase it or withdraw a consent. Write to privacidade@quimora.example, and we will answer within 15 days.',
    ),
  },
];

/** The same words as the page. */
export const privacyPolicy = pdf(
  'privacy-policy',
  title,
  summary,
  ...clauses.flatMap((clause) => [clause.title, clause.text]),
);

export const privacy = page('privacy', {
  slug: t('privacidade', 'privacidad', 'privacy'),
  title,
  seoTitle: title,
  seoDescription: summary,
  blocks: [
    banner('privacy-banner', {
      variant: 'default banner',
      title,
      subtitle: summary,
      footerText: t(
        'Em vigor desde 2 de março de 2026',
        'Vigente desde el 2 de marzo de 2026',
        'In force since 2 March 2026',
      ),
    }),
    textBlock('privacy-clauses', {
      variant: 'plain text block',
      items: clauses.map(({ id, title, text }) =>
        passage(`privacy-${id}`, { title, richText: prose(text) }),
      ),
    }),
    textBlock('privacy-download', {
      variant: 'plain text block',
      items: [
        passage('privacy-download-file', {
          files: list(privacyPolicy),
          buttonLabel: t(
            'Falar com o encarregado de dados',
            'Escribir al oficial de datos',
            'Write to the data protection officer',
          ),
          buttonLink: 'mailto:privacidade@quimora.example',
        }),
      ],
    }),
  ],
});
