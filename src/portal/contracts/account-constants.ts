import type { Language } from './account-terms';

type Names = Record<string, Record<Language, string>>;

export const unitNames = {
  Unit: { pt: 'Unidade', es: 'Unidad', en: 'Unit' },
  Kilo: { pt: 'Quilo', es: 'Kilo', en: 'Kilogram' },
  Mill: { pt: 'Mililitro', es: 'Mililitro', en: 'Millilitre' },
  Gram: { pt: 'Grama', es: 'Gramo', en: 'Gram' },
  Ton: { pt: 'Tonelada', es: 'Tonelada', en: 'Ton' },
  Piece: { pt: 'Peça', es: 'Pieza', en: 'Piece' },
} satisfies Names;

/** Those of samples, then those of purchase orders. */
export const statusNames = {
  Requested: { pt: 'Solicitado', es: 'Solicitado', en: 'Requested' },
  Approved: { pt: 'Aprovado', es: 'Aprobado', en: 'Approved' },
  Working: { pt: 'Em preparação', es: 'En preparación', en: 'Working' },
  Shipped: { pt: 'Enviado', es: 'Enviado', en: 'Shipped' },
  'Package Received': { pt: 'Pacote recebido', es: 'Paquete recibido', en: 'Package Received' },
  'On Hold': { pt: 'Em espera', es: 'En espera', en: 'On Hold' },
  Cancelled: { pt: 'Cancelado', es: 'Cancelado', en: 'Cancelled' },
  'Under Analysis': { pt: 'Em análise', es: 'En análisis', en: 'Under Analysis' },
  Confirmed: { pt: 'Confirmado', es: 'Confirmado', en: 'Confirmed' },
  'In Production': { pt: 'Em produção', es: 'En producción', en: 'In Production' },
  Invoiced: { pt: 'Faturado', es: 'Facturado', en: 'Invoiced' },
  'In Transit': { pt: 'Em trânsito', es: 'En tránsito', en: 'In Transit' },
  'Partial Delivery': { pt: 'Entrega parcial', es: 'Entrega parcial', en: 'Partial Delivery' },
  Delivered: { pt: 'Entregue', es: 'Entregado', en: 'Delivered' },
} satisfies Names;

export const categoryNames = {
  MeioAmbiente: { pt: 'Meio ambiente', es: 'Medio ambiente', en: 'Environment' },
  RecursosHumanos: { pt: 'Recursos humanos', es: 'Recursos humanos', en: 'Human resources' },
  SuporteCliente: { pt: 'Suporte ao cliente', es: 'Soporte al cliente', en: 'Customer support' },
  Vendas: { pt: 'Vendas', es: 'Ventas', en: 'Sales' },
  Amostras: { pt: 'Amostras', es: 'Muestras', en: 'Samples' },
  ElogiosSugestoes: {
    pt: 'Elogios e sugestões',
    es: 'Elogios y sugerencias',
    en: 'Praise and suggestions',
  },
  Reclamacoes: { pt: 'Reclamações', es: 'Reclamaciones', en: 'Complaints' },
  Denuncias: { pt: 'Canal de denúncias', es: 'Canal de denuncias', en: 'Whistleblowing' },
  Outros: { pt: 'Outros', es: 'Otros', en: 'Other' },
} satisfies Names;
