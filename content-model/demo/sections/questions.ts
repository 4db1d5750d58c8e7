import { card, cardBlock, t } from '../writing';

export const questions = cardBlock('questions', {
  variant: 'FAQ with search',
  anchorId: 'duvidas',
  topHeading: t('Dúvidas', 'Preguntas', 'Questions'),
  title: t(
    'O que os formuladores nos perguntam',
    'Lo que nos preguntan los formuladores',
    'What formulators ask us',
  ),
  cards: [
    card('question-samples', {
      title: t('Como peço uma amostra?', '¿Cómo pido una muestra?', 'How do I request a sample?'),
      description: t(
        "Escreva para <a href='mailto:amostras@quimora.example'>amostras@quimora.example</a>. Enviamos até três unidades de cada produto, sem custo.",
        "Escriba a <a href='mailto:amostras@quimora.example'>amostras@quimora.example</a>. Enviamos hasta tres unidades de cada producto, sin costo.",
        "Write to <a href='mailto:amostras@quimora.example'>amostras@quimora.example</a>. We send up to three units of each product, free of charge.",
      ),
    }),
    card('question-minimum', {
      title: t(
        'Qual é o pedido mínimo?',
        '¿Cuál es el pedido mínimo?',
        'What is the minimum order?',
      ),
      description: t(
        'Uma embalagem fechada: 5 kg para conservantes e espessantes, 20 kg para as demais linhas.',
        'Un envase cerrado: 5 kg para conservantes y espesantes, 20 kg para las demás líneas.',
        'One closed pack: 5 kg for preservatives and thickeners, 20 kg for the other ranges.',
      ),
    }),
    card('question-documents', {
      title: t(
        'Quais documentos acompanham cada lote?',
        '¿Qué documentos acompañan cada lote?',
        'Which documents come with each lot?',
      ),
      description: t(
        'O certificado de análise, a ficha técnica e a ficha com dados de segurança, em português, espanhol ou inglês.',
        'El certificado de análisis, la ficha técnica y la hoja de datos de seguridad, en portugués, español o inglés.',
        'The certificate of analysis, the technical data sheet and the safety data sheet, in Portuguese, Spanish or English.',
      ),
    }),
    card('question-acids', {
      title: t(
        'Ácido benzoico conserva em pH 6?',
        '¿El ácido benzoico conserva a pH 6?',
        'Does benzoic acid preserve at pH 6?',
      ),
      description: t(
        'Quase nada. Seu pKa é 4,2, e em pH 6 menos de 2% está na forma não dissociada, a que age. Nessa faixa, use Quimoguard PC.',
        'Muy poco. Su pKa es 4,2, y a pH 6 menos del 2% está sin disociar, que es la forma activa. En ese rango, use Quimoguard PC.',
        'Hardly. Its pKa is 4.2, so at pH 6 less than 2% is undissociated, which is the form that works. In that range, use Quimoguard PC.',
      ),
    }),
    card('question-animals', {
      title: t(
        'A Quimora testa em animais?',
        '¿Quimora hace pruebas en animales?',
        'Does Quimora test on animals?',
      ),
      description: t(
        'Não. Avaliamos irritação em epiderme humana reconstruída (OECD 439) e usamos os dados já publicados de cada substância.',
        'No. Evaluamos la irritación en epidermis humana reconstruida (OECD 439) y usamos los datos ya publicados de cada sustancia.',
        'No. We assess irritation on reconstructed human epidermis (OECD 439), and use the published data on each substance.',
      ),
    }),
    card('question-export', {
      title: t(
        'Vocês entregam fora do Brasil?',
        '¿Entregan fuera de Brasil?',
        'Do you deliver outside Brazil?',
      ),
      description: t(
        "Sim, em 22 países, a partir de estoques em Campinas, Bogotá e Nova Jersey. Veja <a href='/institucional#presenca'>onde estamos</a>.",
        "Sí, en 22 países, desde inventarios en Campinas, Bogotá y Nueva Jersey. Vea <a href='/institucional#presenca'>dónde estamos</a>.",
        "Yes, to 22 countries, from stock in Campinas, Bogotá and New Jersey. See <a href='/institucional#presenca'>where we are</a>.",
      ),
    }),
    card('question-changes', {
      title: t(
        'Serei avisado se uma especificação mudar?',
        '¿Me avisarán si cambia una especificación?',
        'Will I be told if a specification changes?',
      ),
      description: t(
        'Por escrito, com seis meses de antecedência e uma amostra do novo material para você comparar.',
        'Por escrito, con seis meses de antelación y una muestra del nuevo material para que la compare.',
        'In writing, six months ahead, with a sample of the new material for you to compare.',
      ),
    }),
  ],
});
