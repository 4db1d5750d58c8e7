import { defineBlock, sample } from '../kit';
import { ContactCards, SellerCards } from './views';

const Owner = {
  CommunityNickname: 'Helena Prado',
  CompanyName: 'Quimora',
  Email: 'helena.prado@quimora.example',
  Phone: '+55 19 5550-0142',
  Street: 'Avenida das Sibipirunas, 1200',
  PostalCode: '13069-320',
  City: 'Campinas',
  Country: 'Brazil',
  Call_Center_Phone__c: '+55 19 5550-0100',
  Call_Center_Email__c: 'atendimento@quimora.example',
};

const Distributor_Agent__r = {
  Federal_Company_Name__c: 'Andina Insumos',
  Distributor_Email__c: 'ventas@andina.example',
  Phone: '+57 601 555 0188',
  BillingCountry: 'Colombia',
};

const contact = defineBlock({
  type: 'baseComponent',
  view: ContactCards,
  variants: {
    CONTACT: {
      id: 'contact-cards',
      label: 'Ways to reach the company',
      fields: ['title', 'subtitle', 'externalLinks', 'buttonLabel', 'buttonLink'],
      sample: sample('baseComponent', {
        title: 'Reach us directly',
        subtitle: 'Monday to Friday, 8:00 to 18:00 in São Paulo.',
        externalLinks: [
          sample('navigationItem', { name: 'Customer service', url: 'tel:+55-19-5550-0100' }),
          sample('navigationItem', { name: 'Sales', url: 'mailto:vendas@quimora.example' }),
          sample('navigationItem', { name: 'Distributors', url: '/en/distributors' }),
        ],
      }),
    },
  },
});

const seller = defineBlock({
  type: 'baseComponent',
  view: SellerCards,
  variants: {
    SELLER: {
      id: 'seller-cards',
      label: 'The customer’s seller and distributor',
      fields: ['title', 'subtitle', 'buttonLabel', 'buttonLink'],
      sample: sample('baseComponent', { title: 'Who looks after your account' }),
      sampleData: { Owner, Distributor_Agent__r },
    },
  },
});

export const contactCardBlocks = [contact, seller] as const;
