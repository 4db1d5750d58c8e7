import { passage, prose, t, textBlock } from '../writing';

export const contact = textBlock('contact', {
  variant: 'Two columns with buttons',
  anchorId: 'contato',
  title: t('Duas formas de começar', 'Dos formas de empezar', 'Two ways to start'),
  items: [
    passage('contact-samples', {
      topHeading: t('Você tem a fórmula', 'Ya tiene la fórmula', 'You have a formula'),
      title: t('Teste o ingrediente', 'Pruebe el ingrediente', 'Try the ingredient'),
      richText: prose(
        t(
          'Diga o produto e a aplicação. Uma amostra de 100 g sai de Campinas em dois dias úteis, com o certificado de análise do lote.',
          'Indique el producto y la aplicación. Una muestra de 100 g sale de Campinas en dos días hábiles, con el certificado de análisis del lote.',
          'Name the product and the application. A 100 g sample leaves Campinas within two working days, with the certificate of analysis of its lot.',
        ),
      ),
      buttonLabel: t('Pedir uma amostra', 'Pedir una muestra', 'Request a sample'),
      buttonLink: '/produtos',
      buttonStyle: 'Primary',
    }),
    passage('contact-laboratory', {
      topHeading: t('Você tem um briefing', 'Tiene una idea', 'You have a brief'),
      title: t('Use a nossa bancada', 'Use nuestro laboratorio', 'Borrow our bench'),
      richText: prose(
        t(
          'Conte a textura, o apelo e o custo por quilo que procura. Devolvemos dois protótipos e o modo de preparo de cada um.',
          'Cuéntenos la textura, el beneficio y el costo por kilo que busca. Le enviamos dos prototipos y el procedimiento de cada uno.',
          'Tell us the texture, the claims and the cost per kilo that you need. We send back two prototypes and the procedure for each.',
        ),
      ),
      buttonLabel: t(
        'Falar com o laboratório',
        'Hablar con el laboratorio',
        'Write to the laboratory',
      ),
      buttonLink: '/contato',
    }),
  ],
});
