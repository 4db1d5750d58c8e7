export default function ChecksScreen(): null {
  return null;
}
