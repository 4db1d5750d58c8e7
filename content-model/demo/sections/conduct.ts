import { list, passage, pdf, picture, prose, t, textBlock } from '../writing';

const codeOfConduct = pdf(
  'code-of-conduct',
  t('Código de conduta', 'Código de conducta', 'Code of conduct'),
  t(
    'Este código vale para quem trabalha na Quimora e para quem fornece a ela.',
    'Este código rige para quienes trabajan en Quimora y para sus proveedores.',
    'This code applies to everyone who works at Quimora or supplies it.',
  ),
  t(
    '1. Registramos cada resultado como foi medido. Ninguém altera um dado para liberar um lote.',
    '1. Registramos cada resultado tal como se midió. Nadie altera un dato para liberar un lote.',
    '1. We record every result as it was measured. Nobody changes a figure to release a lot.',
  ),
  t(
    '2. A fórmula de um cliente pertence a ele, e não a mostramos nem a usamos em outro projeto.',
    '2. La fórmula de un cliente le pertenece, y no la mostramos ni la usamos en otro proyecto.',
    '2. A customer’s formula belongs to the customer. We neither show it nor use it in another project.',
  ),
  t(
    '3. Não oferecemos nem aceitamos pagamentos ou presentes que possam influenciar uma decisão.',
    '3. No ofrecemos ni aceptamos pagos o regalos que puedan influir en una decisión.',
    '3. We neither offer nor accept a payment or gift that could sway a decision.',
  ),
  t(
    '4. Qualquer pessoa pode parar uma operação que julgue insegura, sem pedir permissão.',
    '4. Cualquier persona puede detener una operación que considere insegura, sin pedir permiso.',
    '4. Anyone may stop an operation that they think is unsafe, without asking permission.',
  ),
  t(
    '5. Violações devem ser relatadas a etica@quimora.example. É proibido retaliar quem relata de boa-fé.',
    '5. Las infracciones se informan a etica@quimora.example. Se prohíbe toda represalia contra quien informa de buena fe.',
    '5. Report a breach to etica@quimora.example. Retaliation against anyone who reports in good faith is forbidden.',
  ),
);

export const conduct = textBlock('conduct', {
  variant: 'mission/vision block',
  anchorId: 'conduta',
  anchorLabel: t('Conduta', 'Conducta', 'Conduct'),
  items: [
    passage('conduct-code', {
      topHeading: t('Governança', 'Gobierno corporativo', 'Governance'),
      title: t(
        'O que prometemos, por escrito',
        'Lo que prometemos, por escrito',
        'What we promise, in writing',
      ),
      richText: prose(
        t(
          'Nosso código de conduta cabe em uma página, para que todos o leiam. Ele trata de dados, sigilo, presentes e segurança, e faz parte de cada contrato com fornecedores.',
          'Nuestro código de conducta cabe en una página, para que todos lo lean. Trata de datos, confidencialidad, regalos y seguridad, y forma parte de cada contrato con proveedores.',
          'Our code of conduct fits on one page, so that everyone reads it. It covers data, confidentiality, gifts and safety, and is part of every contract with a supplier.',
        ),
      ),
      disclaimer: prose(
        t(
          'O conselho revisa o código todo mês de março.',
          'La junta revisa el código cada mes de marzo.',
          'The board reviews the code every March.',
        ),
      ),
      images: [picture('leaves-forest-12-tall')],
      files: list(codeOfConduct),
    }),
  ],
});

export const reportPage = t(
  'https://etica.quimora.example/pt',
  'https://etica.quimora.example/es',
  'https://etica.quimora.example/en',
);

export const ethicsLine = textBlock('ethics-line', {
  variant: 'Text with whistleblowing buttons',
  anchorId: 'etica',
  anchorLabel: t('Canal de ética', 'Canal de ética', 'Ethics line'),
  title: t('Viu algo errado?', '¿Vio algo indebido?', 'Seen something wrong?'),
  items: [
    passage('ethics-line-report', {
      title: t(
        'Relate ao comitê de ética',
        'Informe al comité de ética',
        'Tell the ethics committee',
      ),
      richText: prose(
        t(
          'Fraude, assédio ou risco a pessoas e ao ambiente: o comitê responde ao conselho, não à diretoria, e confirma o recebimento em cinco dias úteis.',
          'Fraude, acoso o un riesgo para las personas o el ambiente: el comité responde ante la junta, no ante la gerencia, y confirma la recepción en cinco días hábiles.',
          'Fraud, harassment, or a risk to people or the environment: the committee answers to the board, not to management, and confirms receipt within five working days.',
        ),
      ),
      buttonLabel: t('Fazer um relato', 'Hacer una denuncia', 'Make a report'),
      buttonLink: reportPage,
      buttonStyle: 'Primary',
    }),
  ],
});
