export default function TranslationsScreen(): null {
  return null;
}
