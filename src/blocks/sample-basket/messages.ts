import { defineMessages } from '../../messages';
import { portalLimits } from '../../portal/contracts/portal-terms';

const { sampleQuantity, lines } = portalLimits;

export const messages = defineMessages({
  'pt-BR': {
    unit: 'Unidade de medida',
    fewer: 'Diminuir',
    more: 'Aumentar',
    add: 'Adicionar mais',
    list: 'Sua lista',
    empty: 'Escolha um produto. Para pedir vários de uma vez, adicione cada um à lista.',
    remove: (name: string) => `Remover ${name}`,
    limits: {
      quantity: `O limite é de ${sampleQuantity} por produto, e a linha ficou em ${sampleQuantity}.`,
      lines: `Um pedido leva até ${lines} produtos. Envie este e comece outro.`,
    },
    failTitle: 'Desculpe, houve um problema com o seu pedido. Tente novamente mais tarde',
    kept: 'Sua lista continua aqui.',
    customersOnly: 'Só contas de cliente podem pedir amostras.',
  },
  es: {
    unit: 'Unidad de medida',
    fewer: 'Disminuir',
    more: 'Aumentar',
    add: 'Añadir más',
    list: 'Su lista',
    empty: 'Elija un producto. Para pedir varios a la vez, añada cada uno a la lista.',
    remove: (name) => `Quitar ${name}`,
    limits: {
      quantity: `El límite es de ${sampleQuantity} por producto, y la línea quedó en ${sampleQuantity}.`,
      lines: `Un pedido admite hasta ${lines} productos. Envíe este y empiece otro.`,
    },
    failTitle: 'Lo sentimos, hubo un problema con su pedido. Inténtelo de nuevo más tarde',
    kept: 'Su lista sigue aquí.',
    customersOnly: 'Solo las cuentas de cliente pueden pedir muestras.',
  },
  en: {
    unit: 'Unit of measure',
    fewer: 'Fewer',
    more: 'More',
    add: 'Add more',
    list: 'Your list',
    empty: 'Choose a product. To ask for several at once, add each to the list.',
    remove: (name) => `Remove ${name}`,
    limits: {
      quantity: `The limit is ${sampleQuantity} of a product, so its line stops at ${sampleQuantity}.`,
      lines: `A request holds up to ${lines} products. Send this one and start another.`,
    },
    failTitle: 'Sorry, there was a problem with your order. Please try again later',
    kept: 'Your list is still here.',
    customersOnly: 'Only customer accounts can ask for samples.',
  },
});
