import { job, t } from '../writing';

const openings = [
  ['Campinas', t('Químico(a) de aplicação', 'Químico(a) de aplicación', 'Application chemist')],
  [
    'Campinas',
    t(
      'Analista de controle de qualidade microbiológico',
      'Analista de control de calidad microbiológico',
      'Microbiological quality analyst',
    ),
  ],
  ['Campinas', t('Operador(a) de reator', 'Operador(a) de reactor', 'Reactor operator')],
  ['Campinas', t('Engenheiro(a) de processos', 'Ingeniero(a) de procesos', 'Process engineer')],
  [
    'São Paulo',
    t('Vendas técnicas, limpeza', 'Ventas técnicas, limpieza', 'Technical sales, home care'),
  ],
  ['Belém', t('Técnico(a) de campo', 'Técnico(a) de campo', 'Field technician')],
  ['Campinas', t('Analista regulatório', 'Analista regulatorio', 'Regulatory analyst')],
  [
    'Campinas',
    t('Eletricista de manutenção', 'Electricista de mantenimiento', 'Maintenance electrician'),
  ],
  ['Campinas', t('Estágio em síntese', 'Práctica en síntesis', 'Internship in synthesis')],
] as const;

export const jobs = openings.map(([city, title], index) => {
  const externalId = String(4101 + index);
  return job(`job-${externalId}`, { title, city, externalId, active: true });
});
