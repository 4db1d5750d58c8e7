// The wording that many products share.
import { t } from '../writing';

export const solubilities = {
  water: t('Solúvel em água', 'Soluble en agua', 'Soluble in water'),
  slight: t('Pouco solúvel em água', 'Poco soluble en agua', 'Slightly soluble in water'),
  disperses: t('Dispersível em água', 'Dispersable en agua', 'Dispersible in water'),
  oil: t('Solúvel em óleos', 'Soluble en aceites', 'Soluble in oils'),
  glycols: t(
    'Solúvel em glicóis e etanol',
    'Soluble en glicoles y etanol',
    'Soluble in glycols and ethanol',
  ),
  none: t('Insolúvel em água', 'Insoluble en agua', 'Insoluble in water'),
};

export const physicalForms = {
  liquid: t('Líquido límpido', 'Líquido límpido', 'Clear liquid'),
  viscous: t('Líquido viscoso', 'Líquido viscoso', 'Viscous liquid'),
  solution: t('Solução aquosa', 'Solución acuosa', 'Aqueous solution'),
  paste: t('Sólido macio', 'Sólido blando', 'Soft solid'),
  flakes: t('Escamas ou pastilhas', 'Escamas o pastillas', 'Flakes or pastilles'),
  powder: t('Pó fino', 'Polvo fino', 'Fine powder'),
  crystals: t('Pó cristalino branco', 'Polvo cristalino blanco', 'White crystalline powder'),
};

export const origins = {
  palm: t('Coco e palma', 'Coco y palma', 'Coconut and palm'),
  seeds: t('Sementes oleaginosas', 'Semillas oleaginosas', 'Oilseeds'),
  amazon: t(
    'Extrativismo no Norte e Nordeste do Brasil',
    'Recolección en el norte y nordeste de Brasil',
    'Harvested in northern and north-eastern Brazil',
  ),
  plants: t('Vegetal', 'Vegetal', 'Plant-derived'),
  wood: t('Celulose de reflorestamento', 'Celulosa de plantaciones', 'Plantation wood pulp'),
  fermentation: t('Açúcar, por fermentação', 'Azúcar, por fermentación', 'Sugar, by fermentation'),
  mixed: t('Vegetal e sintética', 'Vegetal y sintético', 'Plant-derived and synthetic'),
  synthetic: t('Sintética', 'Sintético', 'Synthetic'),
  mineral: t('Mineral', 'Mineral', 'Mineral'),
  milk: t('Soro de leite', 'Suero de leche', 'Whey'),
};
