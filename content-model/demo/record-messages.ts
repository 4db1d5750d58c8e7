import type { PastMessage } from '../../src/portal/backend/seed';
import { ranges } from './catalogue';

export const pastMessages: PastMessage[] = [
  {
    category: 'Vendas',
    daysAgo: 0.3,
    Idioma: 'es',
    Sender: {
      Nome_Completo: 'Tomás Ibarra',
      Nome_Empresa: 'Jabones del Maule',
      Email: 'tomas@jabones-maule.example',
      Telefone: '+56955550171',
      Cidade: 'Talca',
    },
    Assunto: 'Pedido mínimo para Chile',
    Mensagem:
      'Fabricamos champú sólido y consumimos unos 600 kg de tensioactivo por trimestre. ¿Cuál es el pedido mínimo, y tienen distribuidor en Chile?',
  },
  {
    category: 'Amostras',
    daysAgo: 1.2,
    Idioma: 'pt',
    Sender: {
      Nome_Completo: 'Lívia Nakamura',
      Nome_Empresa: 'Farmácia Pitanga',
      Email: 'livia@pitanga.example',
      Telefone: '+5543955500126',
      Cidade: 'Londrina',
    },
    Mensagem: 'Gostaria de testar em um sérum com pH 5,5. Podem enviar também o laudo do lote?',
    Items: [
      {
        Product__r: { External_Id__c: ranges.b3.sku, Name: ranges.b3.name },
        Quantity__c: 2,
        Quantity_Type__c: 'Unit',
      },
    ],
  },
  {
    category: 'Denuncias',
    daysAgo: 3,
    Mensagem:
      'Tambores vazios estão sendo lavados fora da área de contenção, perto da doca 3, no turno da noite.',
  },
  {
    category: 'SuporteCliente',
    daysAgo: 8.1,
    isHandled: true,
    Idioma: 'en',
    Sender: {
      Nome_Completo: 'Priya Raman',
      Nome_Empresa: 'Fernhill Skincare',
      Email: 'priya@fernhill.example',
      Telefone: '+15035550162',
      Cidade: 'Eugene',
    },
    Assunto: 'Certificate of analysis',
    Mensagem: 'Our last drum of glycerin came without its certificate. Could you send a copy?',
  },
];
