export default function RedirectsScreen(): null {
  return null;
}
